import fc from 'fast-check';
import { expect, test } from 'vitest';
import { thrownDice } from '../../src/dice/dice.ts';
import { LARGEST_AMOUNT, parseAmount, rollAmount } from '../../src/dice/notation.ts';
import { applyImport, readImport } from '../../src/exchange/index.ts';
import { newCampaign, Refusal } from '../../src/index.ts';

/** Checks each result, and that everything else is a refusal in both languages. Both must occur. */
function fuzz(inputs, numRuns, parse, check) {
  const counts = { results: 0, refusals: 0 };
  fc.assert(
    fc.property(inputs, (input) => {
      let result: unknown;
      try {
        result = parse(input);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        expect(error.say('it')).not.toBe(error.say('en'));
        expect(error.say('en').length).toBeLessThan(500);
        counts.refusals++;
        return;
      }
      check(result, input);
      counts.results++;
    }),
    { seed: 5, numRuns },
  );
  expect(Math.min(counts.results, counts.refusals)).toBeGreaterThan(numRuns / 50);
}

const noise = fc.string({ unit: 'binary', maxLength: 6 });

test('dice notation gives an amount within its limits, or a refusal', () => {
  const piece = fc.oneof(
    {
      weight: 12,
      arbitrary: fc.constantFrom('d', 'D', 'd6', '2d10', '+', '-', '−', ' ', '0', '1', '+3', '100', '1000'),
    },
    fc.constantFrom('9'.repeat(30), '.5', '1e3', '%', '٣', '\n'),
    noise,
  );
  const notation = fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join(''));
  fuzz(notation, 20_000, parseAmount, (amount) => {
    for (const face of [() => 1, ({ sides }) => sides]) {
      const total = rollAmount(amount, thrownDice(face), 'amount');
      expect(Number.isInteger(total) && total >= 0 && total <= LARGEST_AMOUNT).toBe(true);
    }
  });
});

test('dice notation means what it says', () => {
  const [count, sides, bonus] = [
    [1, 100],
    [2, 1000],
    [0, 999],
  ].map(([min, max]) => fc.integer({ min, max }));
  fc.assert(
    fc.property(count, sides, bonus, fc.constantFrom('', ' '), (count, sides, bonus, gap) => {
      expect(parseAmount([count, 'D', sides, '+', bonus].join(gap))).toEqual({
        dice: [{ count, sides, sign: 1 }],
        bonus,
      });
    }),
    { seed: 5 },
  );
});

const SAMPLES = Object.entries(
  import.meta.glob(['../fixtures/import/*', '../../src/rulebooks/*/import/fixtures/*'], {
    eager: true,
    query: '?raw',
    import: 'default',
  }),
);
const insertion = fc.oneof(
  noise,
  fc.constantFrom(
    '',
    '\n',
    '"',
    ',',
    ';',
    '\t',
    '{',
    '[',
    'null',
    '-1',
    '1e999',
    '99',
    '__proto__',
    '{who}',
    '\nsettings:\n',
  ),
  fc.constantFrom(
    '\nLuck: 9 (0)\n',
    '\nName: Blacksmith\n',
    '\n0-level Occupation:\n',
    '\nElf (1st level)\n',
  ),
);
const edits = fc.array(fc.tuple(fc.nat(), fc.constantFrom(0, 1, 2, 20, 200), insertion), {
  minLength: 1,
  maxLength: 4,
});

test.each(SAMPLES)('a mangled %s gives characters who can be added, or a refusal', (_, sample) => {
  const mangled = edits.map((each) =>
    each.reduce((text, [place, cut, put]) => {
      const at = place % (text.length + 1);
      return text.slice(0, at) + put + text.slice(at + cut);
    }, sample),
  );
  fuzz(
    mangled,
    1000,
    (text) => readImport(text, newCampaign()),
    (found, text) => {
      const { state } = applyImport(found, newCampaign());
      expect(state.characters.map(({ name }) => name)).toEqual(
        found.script.characters.map(({ name }) => name),
      );
      for (const { retirement } of found.script.characters)
        if (retirement) expect(text).toContain(String(retirement.luck));
    },
  );
});
