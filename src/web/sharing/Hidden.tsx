import type { ReactNode } from 'react';
import type { Step } from '../../api/api.ts';
import { useDeclarations } from '../client/declarations.ts';
import { useTable } from '../client/table.ts';
import { capitalized, useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { TEXT } from './messages.ts';

interface Secret {
  readonly name: string;
  readonly what: string;
  readonly reveal: Step;
}

type Terrors = readonly { side: string; source: string; value: number; known: boolean }[];

function useSecrets(): Secret[] {
  const say = useText();
  const { word } = useDeclarations();
  const { characters, encounter } = useTable().table;
  const people = characters
    .filter(({ offers }) => offers.includes('reveal'))
    .map(({ name, npc, revealed }) => ({
      name,
      what: say(npc && !revealed ? TEXT.unmet : TEXT.news),
      reveal: { do: 'reveal', who: name },
    }));
  const terrors = ((encounter?.kept.trauma ?? []) as Terrors)
    .filter(({ known }) => !known)
    .map(({ side, source, value }) => ({
      name: capitalized(word(source)),
      what: say(TEXT.terror, { value, side: word(side) }),
      reveal: { do: 'terror', side, source, value, known: true },
    }));
  return [...terrors, ...people];
}

export function Hidden(): ReactNode {
  const say = useText();
  const { table, take } = useTable();
  const secrets = useSecrets();
  return (
    <section className="panel stack tight" aria-label={say(TEXT.hidden)}>
      <h2>{say(TEXT.hidden)}</h2>
      {secrets.length === 0 ? (
        <p className="aside">{say(TEXT.nothingHidden)}</p>
      ) : (
        <ul className="sharing-list">
          {secrets.map(({ name, what, reveal }) => (
            <li key={name + what}>
              <div>
                <h3>{name}</h3>
                <p className="soft small">{what}</p>
              </div>
              <Button icon="eye" label={`${say(TEXT.reveal)}: ${name}`} onClick={() => take(reveal)}>
                {say(TEXT.reveal)}
              </Button>
            </li>
          ))}
        </ul>
      )}
      <p className="soft small">
        {say(TEXT.neverShown, { retirement: table.rulebooks.includes('retirement') })}
      </p>
    </section>
  );
}
