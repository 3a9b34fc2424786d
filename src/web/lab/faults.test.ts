import { expect, test } from 'vitest';
import { builtIn, compare, scriptOf } from '../../index.ts';
import { inForms } from '../../lab/faults.ts';
import { format } from '../../language/message.ts';
import { orRefusal } from '../../language/refusal.ts';
import { draftOf } from './draft.ts';
import { placed } from './faults.ts';

const ada = { name: 'Ada', dcc: { hp: 4 } };
const entry = { by: 'party', do: 'dcc.damage', points: 2 };
const FIGHT = {
  characters: [ada, { ...ada, name: 'Rat', npc: true }],
  fight: [entry, { ...entry, by: 'foes' }],
  ask: [{ field: 'winner' }],
};
const hp = { who: 'Ada', field: 'dcc.hp' };

test.each([
  [{ characters: [ada] }, 'Who', /Put someone among the foes/],
  [{ fight: [entry, { ...entry, by: undefined }] }, 'Then they fight, 2', /Choose who does this/],
  [{ fight: { steps: [{ by: 'party', do: 'dcc.damage' }] } }, 'Then they fight, 1', /^“[A-Z].*” is missing/],
  [{ fight: { steps: [entry], until: [{ ...hp, atMost: null }] } }, 'Until any of these holds, 1', /Fill in/],
  [{ ask: [hp, { ...hp, field: 'dcc.mana' }] }, 'What to ask, 2', /no such field/],
  [{ start: [{ ...hp, values: [0] }], vary: [{ ...hp, values: [2] }] }, 'Start from weighted values, 1', /1/],
  [
    { start: [{ ...hp, values: [2] }], vary: [{ ...hp, values: [0] }] },
    'Vary, side by side, 1',
    /at least 1/,
  ],
  [
    {
      vary: [
        { ...hp, values: [2] },
        { fightStep: 2, field: 'chance', values: [2] },
      ],
    },
    'Vary, side by side, 2',
    /0% to 100%/,
  ],
  [{ vary: [{ setting: 'dcc.staminaLoss', values: [7] }] }, 'Vary, side by side, 1', /^“[A-Z]/],
  [{ vary: [{ field: 'rounds', values: [-1] }] }, 'Vary, side by side, 1', /^“Rounds”/],
  [{ vary: [{ ...hp, values: [2] }], aim: { is: 'party' } }, 'The aim', /“Chance” is missing/],
])('the fault of %j is told at “%s”', (parts, place, message) => {
  const question = { ...FIGHT, ...parts };
  const refusal = orRefusal(() => compare(scriptOf(question), builtIn));
  const fault = { inForms: inForms(refusal, question, builtIn, 'en') };
  const say = (text, values) => format(text, 'en', values);
  expect(placed(fault, draftOf(question), say)).toMatchObject({
    place,
    message: expect.stringMatching(message),
  });
});
