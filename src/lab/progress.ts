import { format, type Language } from '../language/message.ts';
import type { AskOptions } from '../odds/index.ts';

const EVERY_MS = 100;
export const PROGRESS = {
  en: '{several, select, true {Variant {variant} of {variants}: } other {}}{done, plural, =0 {starting} other {# {sampling, select, true {runs} other {states, on the way to the exact answer}}}}',
  it: '{several, select, true {Variante {variant} di {variants}: } other {}}{done, plural, =0 {inizio} other {# {sampling, select, true {prove} other {stati, verso la risposta esatta}}}}',
};

/** How far a solve has got. `share` runs from 0 to 1, and is null while the size of the job is unknown. */
export interface Progress {
  readonly text: string;
  readonly share: number | null;
}

/** Passes progress on in words, a few times a second. A quick solve reports none. */
export function reporting(
  runs: number | undefined,
  language: Language,
  tell: (progress: Progress) => void,
): AskOptions['progress'] {
  let last = performance.now();
  return ({ variant, variants, done }) => {
    if (performance.now() - last < EVERY_MS) return;
    last = performance.now();
    const values = {
      variant: variant + 1,
      variants,
      several: variants > 1,
      done,
      sampling: runs !== undefined,
    };
    const share =
      runs === undefined && variants === 1 ? null : (variant + (runs ? done / runs : 0)) / variants;
    tell({ text: format(PROGRESS, language, values), share });
  };
}
