import { expect, test } from 'vitest';
import { words } from '../../../test/support/cli.ts';
import { builtIn, defineRulebook, whole, z } from '../../index.ts';
import { parametersOf } from './syntax.ts';
import { stepOf } from './typed.ts';

/** The step for a command line in which every option has a value. */
function typed(line) {
  const [name, ...rest] = words(line);
  const kind = builtIn.step(name);
  const parameters = parametersOf(kind, builtIn);
  const options = new Map();
  for (let at = rest.findIndex((word) => word.startsWith('--')); rest[at]; ) {
    const [flag, text] = rest.splice(at, 2);
    const parameter = parameters.find((each) => `--${each.flag}` === flag);
    options.set(parameter, [...(options.get(parameter) ?? []), text]);
  }
  return stepOf(kind, parameters, { words: rest, options }, ['Mara', 'Ivo', 'Odo, the Bold']);
}

test.each([
  ['hit Mara phy 2d6 + 1', { who: 'Mara', trait: 'phy', hp: '2d6 + 1' }],
  ['hit Mara, Ivo 3 --trait phy', { who: ['Mara', 'Ivo'], trait: 'phy', hp: '3' }],
  ['hit Mara phy Critical', { who: 'Mara', trait: 'phy', critical: 'true' }],
  ['end-day rest luxury', { kind: 'rest', luxury: 'true' }],
  ['add npc', { name: 'npc' }],
  ['shelve Mara Ivo', { who: ['Mara', 'Ivo'] }],
  ['luck "Mara,odo, the bold" -2', { who: ['Mara', 'odo, the bold'], change: '-2' }],
  ['trauma-check', {}],
  ['correct day 3 oops', { field: 'day', value: '3', reason: 'oops' }],
  [
    'correct Mara retirement.scars "[a limp]" oops',
    { who: 'Mara', field: 'retirement.scars', value: ['a limp'], reason: 'oops' },
  ],
  ['turn-order Mara,Ivo "the wight"', { order: ['Mara', 'Ivo', 'the wight'] }],
  [
    'retire Ivo d8 --complications "owes 1,000 gold" --complications @home',
    { who: 'Ivo', die: 'd8', complications: ['owes 1,000 gold', '@home'] },
  ],
  [
    'add Bo --trauma 2 --phy 8,multiplier=1,5 --phy defence=2',
    {
      name: 'Bo',
      retirement: { trauma: '2' },
      wounds: { PHY: { score: '8', multiplier: '1,5', defence: '2' } },
    },
  ],
  [
    'encounter-start --sides a:Mara,Ivo --sides b= --terror b,wight,7,known=no',
    {
      sides: { a: ['Mara', 'Ivo'], b: [] },
      terror: [{ side: 'b', source: 'wight', value: '7', known: 'no' }],
    },
  ],
  [
    'end-day --each Mara:rest,luxury --each "{Ivo: {rests: 5}}"',
    { each: { Mara: { kind: 'rest', luxury: 'true' }, Ivo: { rests: 5 } } },
  ],
])('%s', async (line, fields) => {
  expect(await typed(line)).toEqual({ do: words(line)[0], ...fields });
});

test.each([
  ['hit', 'scarbook hit <who> <trait> [hp]'],
  ['wounds.heal Mara phy', '“points” is missing'],
  ['correct Mara trauma.points 3', '“reason” is missing'],
  ['saved Mara a limp', '“limp” is one word too many'],
  ['end-day --days 2 --days 3', 'given twice'],
  ['end-day --each rest', 'NAME:VALUE'],
  ['add Bo --phy 8,9', 'one part too many'],
  ['add Bo --phy 8,defense=1', 'Did you mean “defence”?'],
  ['add Bo --phy @nowhere.yaml', 'There is no file nowhere.yaml'],
])('%s is refused', async (line, cause) => {
  await expect(typed(line)).rejects.toThrow(cause);
});

test('another rulebook never takes an option from those before it, and a sheet of defaults has a flag', () => {
  const sheet = z.object({ luck: whole(0, 9).default(0), seed: whole(0, 9).default(0) });
  const rules = builtIn.with(defineRulebook({ name: 'omens', sheet, status: {}, actions: {} }));
  const flags = parametersOf(rules.steps.get('add'), rules).map(
    ({ flag, path }) => `${flag} ${path.join('.')}`,
  );
  expect(flags).toEqual(
    expect.arrayContaining([
      'luck retirement.luck',
      'omens omens',
      'omens-luck omens.luck',
      'omens-seed omens.seed',
    ]),
  );
});
