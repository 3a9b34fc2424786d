import type { Cell, ForecastDefinition, Lab, LabOdds } from 'scarbook/contract';
import type { Sheet } from '../sheet.ts';
import { ENDS_ONLY, endingsOf, until } from './odds.ts';

function recovery(lab: Lab, odds: LabOdds): { text: string; chance: Cell } {
  const [{ chance: recovers, rounds }, dead] = endingsOf(odds);
  const chance = lab.chance(recovers, { digits: 0, rest: dead.chance });
  const values = { sure: chance.text === '100%', ever: Boolean(rounds), sessions: Math.round(rounds ?? 0) };
  return { chance, text: lab.say('forecast.recovers', { ...values, chance: chance.text }) };
}

export const forecasts: Record<string, ForecastDefinition<Sheet>> = {
  card: {
    when: ({ status }) => status === 'retired',
    solve(lab, who) {
      const [returning] = lab.ask(until('mayReturn', who, lab.name), ENDS_ONLY);
      if (returning.rounds.mean !== 0) return recovery(lab, returning);

      const [staying] = lab.ask(until('settled', who, lab.name), ENDS_ONLY);
      const [settled, dead] = endingsOf(staying);
      if (staying.rounds.mean === 0 || dead.chance === 0) return undefined;
      const chance = lab.chance(dead.chance, { digits: 0, rest: settled.chance }).text;
      return { text: lab.say('forecast.stays', { chance }) };
    },
  },
  'retire.die': {
    solve(lab, who, die) {
      const question = {
        steps: [{ do: `${lab.name}.retire`, who, die }],
        ...until('mayReturn', who, lab.name),
      };
      const { text, chance } = recovery(lab, lab.ask(question, ENDS_ONLY)[0]);
      return { chance, text: lab.say('forecast.withDie', { sides: Number(die), odds: text }) };
    },
  },
};
