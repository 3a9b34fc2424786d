import type { ReactNode } from 'react';
import type { SheetProps } from '../../../web/cards/sheet.ts';
import { Badge } from '../../../web/ui/marks.tsx';
import { readingsOf } from './readings.ts';
import { Sheet } from './Sheet.tsx';

/** The degree, and a nerve that has failed, which must not be lost among the effects. */
export function Glance({ sheet, word }: SheetProps): ReactNode {
  const { nerve } = readingsOf(sheet);
  return (
    <>
      <Sheet compact sheet={sheet} word={word} />
      {nerve === 'fleeing' && <Badge tone="dread">{word(nerve)}</Badge>}
    </>
  );
}
