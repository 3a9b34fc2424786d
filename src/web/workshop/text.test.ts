import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { runWorkshop } from '../../api/workshop/tasks.ts';
import { builtIn } from '../../built-in.ts';
import { readRulebook } from '../../script/rulebook.ts';
import * as links from '../link/link.ts';
import { blanksOf } from './blanks.ts';
import { suggestionsAt } from './completion.ts';
import { RULEBOOK_LINK } from './link.ts';
import { copyOf, shipped, templates } from './starts.ts';

const blanks = (text, language = 'en') => blanksOf(text, language).flatMap((group) => group.blanks);
const comments = (text) => text.match(/^#.*/gm);

describe('the form', () => {
  test('writes any words into any blank, and changes nothing else', () => {
    const words = fc.oneof(
      fc.string(),
      fc.constantFrom('a, b', 'a: b', '7', 'true', '{n}', 'a #b', '}', '*a', ' a', '- a'),
    );
    fc.assert(
      fc.property(fc.constantFrom(...templates), fc.nat(), words, (text, nth, typed) => {
        const before = blanks(text);
        const worded = before.filter(({ kind }) => kind === 'words');
        const chosen = worded[nth % worded.length];
        const filled = chosen.fill(typed);
        expect(() => parse(filled)).not.toThrow();
        expect(blanks(filled).map(({ value }) => value)).toEqual(
          before.map((each) => (each === chosen ? typed : each.value)),
        );
        expect(comments(filled)).toEqual(comments(text));
      }),
      { seed: 1, numRuns: 150 },
    );
  });

  test('edits one language, a block of text, and the dice of a roll', () => {
    const text =
      'about: >\n  Long\n  words\ntitle: { en: A, it: B } # kept\nsteps:\n  a:\n    do:\n      - roll: n += 1d4\n';
    const filled = blanks(text, 'it').map(({ fill }) => fill('2d6'));
    expect(filled).toEqual([
      text.replace('>\n  Long\n  words', '2d6'),
      text.replace('B', '2d6'),
      text.replace('1d4', '2d6'),
    ]);
  });
});

test('a copy of each shipped game can stand beside it', async () => {
  const games = await shipped();
  expect(games).not.toEqual([]);
  for (const text of games) {
    const { rulebook } = readRulebook(copyOf(text));
    const { name } = parse(text);
    expect(rulebook.name).toBe(`my-${name}`);
    expect(builtIn.with(rulebook).rulebooks).toHaveLength(builtIn.rulebooks.length + 1);
    const { questions, examples } = parse(copyOf(text));
    expect(JSON.stringify([questions, examples])).not.toMatch(new RegExp(`("|--)${name}\\b`));
  }
});

describe('completion', () => {
  const schema = JSON.parse(
    readFileSync(new URL('../../../docs/rulebook.schema.json', import.meta.url), 'utf8'),
  );
  const vocabulary = runWorkshop({ name: 'vocabulary' }, builtIn);
  const BOOK = `name: a
tables:
  blows: { columns: { rest: dice }, rows: [Cut] }
routines:
  bleed: []
sheet:
  health: { type: meter, max: 9 }
steps:
  other: { takes: { elsewhere: amount } }
  hit:
    takes: { points: amount }
    do:
      - table: blow = blows
`;
  const at = (marked) => {
    const place = marked.indexOf('|');
    return suggestionsAt(marked.replace('|', ''), place, place, { schema, ...vocabulary }).map(
      ({ label }) => label,
    );
  };

  test.each([
    ['|', ['moments', 'settings'], ['sheet']],
    ['    |', ['only', 'label'], ['takes', 'sheet']],
    ['    only: |', ['living', 'able'], ['health']],
    ['      - |', ['set', 'test', 'say'], ['health', 'then']],
    ['      - test: d20\n        |', ['atLeast', 'pass'], ['then', 'test']],
    ['      - set: health -= |', ['health', 'points', 'blow', 'blow.rest', 'min'], ['elsewhere']],
    ['      - if: min(1, |', ['health'], ['then']],
    ['      - if: |', ['self.dead', 'self.npc'], []],
    ['      - say: has {|} left', ['health'], []],
    ['      - say: has |', [], ['health']],
    ['      - table: b = |', ['blows'], ['health']],
    ['      - run: |', ['bleed'], ['health']],
    ['settings:\n  n: { type: | }', ['number', 'flag'], ['health']],
    ['settings:\n  n: { type: number, | }', ['start'], ['type']],
    ['moments:\n  |', ['dayEnd'], []],
  ])('after %j', (typed, offered, withheld) => {
    const labels = at(BOOK + typed);
    expect(labels).toEqual(expect.arrayContaining(offered));
    expect(labels.filter((label) => withheld.includes(label))).toEqual([]);
  });
});

describe('a link', () => {
  const site = new URL('https://example.org/scarbook/');
  const linkFor = async (text) => site + (await links.fragmentFor(RULEBOOK_LINK, text));
  const textIn = (link) => links.textIn(RULEBOOK_LINK, link);

  test('carries any text, even once a mail has wrapped it', async () => {
    const text = `${templates[0]}# è ☠ 𝔡\n`;
    expect(await textIn((await linkFor(text)).replace(/.{70}/g, '$&\n'))).toBe(text);
  });

  test('is refused if it is cut, is something else, or inflates too far', async () => {
    const link = await linkFor(templates[0]);
    await expect(textIn(link.slice(0, -4))).rejects.toThrow('cut short');
    await expect(textIn(`${site}#rulebook=%%%`)).rejects.toThrow('damaged');
    await expect(textIn(String(site))).rejects.toThrow('not a link');
    const huge = deflateSync(Buffer.alloc(50_000_000)).toString('base64url');
    await expect(textIn(`${site}#rulebook=${huge}`)).rejects.toThrow('too large');
  });
});
