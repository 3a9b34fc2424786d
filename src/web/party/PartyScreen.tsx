import type { ReactNode } from 'react';
import { Card, Sheets } from '../cards/Card.tsx';
import { useDeclarations } from '../client/declarations.ts';
import { useTable } from '../client/table.ts';
import { Screen } from '../ui/Screen.tsx';

export function PartyScreen(): ReactNode {
  const { table } = useTable();
  const { word } = useDeclarations();
  return (
    <Screen title={table.title || 'scarbook'}>
      <div className="cards">
        {table.characters.map(({ id, name, standing, sheets }) => (
          <Card key={id} level={2} name={name} standing={standing}>
            <Sheets sheets={sheets} word={word} />
          </Card>
        ))}
      </div>
    </Screen>
  );
}
