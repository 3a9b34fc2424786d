import fc from 'fast-check';
import { expect, test } from 'vitest';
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
