import { readRulebook } from '../../src/index.ts';

export const VIGOUR = `# Our house rules.
name: vigour
title: { en: Vigour, it: Vigorìa }
sheet:
  maximum: { type: number, min: 1, max: 30 }
  health: { type: meter, max: maximum, start: maximum, label: { en: Health, it: Salute } }
  mood: { type: word, options: [calm, shaken, broken] }
  scars: { type: list, max: 5 }
  doom: { type: number, start: 0, secret: true }
settings:
  recovery: { type: number, max: 9, start: 1 }
is:
  dead: health = 0
  away: mood = 'broken'
steps:
  wound:
    label: { en: Wound, it: Ferisci }
    takes: { points: amount }
    do:
      - set: health -= points
      - say: { en: 'is down to {health}', it: 'scende a {health}' }
  dare:
    do:
      - roll: loss = 1d6
      - set: health -= loss
      - set: doom += 1
      - say: is doomed {doom} times over
moments:
  dayEnd:
    do:
      - set: health += recovery
`;

/** `VIGOUR` with each text replaced by the next. */
export function edited(...pairs) {
  let text = VIGOUR;
  for (let at = 0; at < pairs.length; at += 2) {
    const next = text.replaceAll(pairs[at], pairs[at + 1]);
    if (next === text) throw new Error(`The rulebook has no “${pairs[at]}”`);
    text = next;
  }
  return text;
}

/** Nobody can have more than 12. */
export const FRAIL = edited('max: 30', 'max: 12');

export const storing = (text) => ({ do: 'rulebook', definition: readRulebook(text).definition, text });
export const MARA = { do: 'add', name: 'Mara', vigour: { maximum: 20 } };
