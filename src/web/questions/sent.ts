import { useEffect, useState } from 'react';
import type { Step } from '../../api/api.ts';
import { useAddress } from '../client/address.ts';
import { definitionOf, QUESTION_LINK, type Sent, sentIn } from './link.ts';

/** What the page's own address carries. */
export function useSent(): { sent?: Sent; problem?: Error } {
  const packed = useAddress().get(QUESTION_LINK.part);
  const [read, setRead] = useState<{ packed?: string | null; sent?: Sent; problem?: Error }>({});
  useEffect(() => {
    let wanted = true;
    sentIn(location.href).then(
      (sent) => wanted && setRead({ packed, sent }),
      (problem) => wanted && setRead({ packed, problem }),
    );
    return () => {
      wanted = false;
    };
  }, [packed]);
  return read.packed === packed ? read : {};
}

export function rulebookStep(text: string): Step {
  return { do: 'core.rulebook', definition: definitionOf(text), text };
}

/** The steps that start a campaign with a link's rulebooks. `known` are those that this scarbook has. */
export function openingSteps({ uses, rulebooks }: Sent, known: readonly string[], title?: string): Step[] {
  const chosen = uses.filter((name) => known.includes(name));
  return [{ do: 'campaign', title, rulebooks: chosen }, ...rulebooks.map(rulebookStep)];
}

/** The rulebooks that a link uses, and that neither it nor this scarbook has. */
export function lacking({ uses, rulebooks }: Sent, known: readonly string[]): string[] {
  const brought = rulebooks.map((text) => definitionOf(text).name);
  return uses.filter((name) => !known.includes(name) && !brought.includes(name));
}
