import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ask, builtIn, checkRulebook, Rules, readScript, scriptOf } from '../../index.ts';

const chance = ({ values }, wanted) => values.find(({ value }) => value === wanted)?.chance ?? 0;
const characters = [{ name: 'Mara', wounds: { PHY: 10, MEN: 10, SPI: 10, AST: 10 } }];
const answer = (field, steps) =>
  ask(scriptOf({ characters, steps, ask: [{ who: 'Mara', field }] }), builtIn).answers[0];

test('the example question has its known answer', () => {
  const text = readFileSync(
    new URL('../../../examples/questions/blows-to-fall.yaml', import.meta.url),
    'utf8',
  );
  expect(chance(ask(readScript(text), builtIn).answers[0], 'dead')).toBeCloseTo(0.497542852, 9);
});

test('ten years of days take few states, and end as they do in play', () => {
  const steps = [
    { do: 'hit', who: 'Mara', trait: 'PHY', hp: '4d8' },
    { do: 'end-day', kind: 'rest', days: 3650 },
  ];
  // Untreated, whatever is past the first column kills in the end.
  const scratched = chance(answer('wounds.PHY.column', steps.slice(0, 1)), 1);
  expect(chance(answer('wounds.life', steps), 'alive')).toBeCloseTo(scratched, 14);
});

test('a key of wounds that forgets the multiplier fails', () => {
  const wounds = builtIn.rulebook('wounds');
  const key = (sheet) => wounds.key({ ...sheet, PHY: { ...sheet.PHY, multiplier: 1 } });
  const { findings } = checkRulebook('wounds', new Rules([{ ...wounds, key }]), { campaigns: 50 });
  expect(findings[0].text.en).toContain('differ in PHY.multiplier');
});
