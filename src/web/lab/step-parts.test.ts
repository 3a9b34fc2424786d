import { expect, test } from 'vitest';
import { joined, partsOf } from './step-parts.ts';

const FIELDS = {
  hit: { hp: {} },
  flip: { chance: {}, by: {} },
  mourn: { target: { characters: true } },
};
const declared = { step: (name) => ({ fields: FIELDS[name] }) };

test.each([
  [
    { by: 'party', chance: 0.5, do: 'hit', hp: 3, dice: [4] },
    { by: 'party', chance: 0.5 },
  ],
  [{ do: 'flip', chance: 3 }, {}],
  [
    { by: 'foes', chance: '25%', step: { do: 'flip', chance: 3, by: 2 } },
    { by: 'foes', chance: '25%' },
  ],
  [
    { by: 'party', target: 'random', do: 'mourn' },
    { by: 'party', target: 'random' },
  ],
])('the entry %j is parted from the fight’s words, and put together again', (entry, words) => {
  const { step, ...said } = partsOf(entry, true, declared);
  expect(said).toEqual(words);
  expect(joined({ step, ...said }, true, declared)).toEqual(entry);
});
