import { describe, expect, test } from 'vitest';
import { inFormWords } from '../../dist/api/steps/wording.js';
import { declarations } from '../../dist/api/views/declarations.js';
import { titleOf } from '../../dist/campaign/title.js';
import { describeThrow } from '../../dist/engine/explain/explanation.js';
import { exportCampaign, newCampaign, openCampaign, seededFaces } from '../../dist/index.js';
import { scratchCli } from '../support/cli.ts';
import { ACTS, edits, othersThan, play, playEdits, RULEBOOK_FILES, refusalIn, rules } from './campaign.ts';
import { codeFinder } from './code.ts';

const wholeStory = (campaign) => play(playEdits(play(campaign, ACTS[0])), ACTS.slice(1).flat());
const campaign = wholeStory(newCampaign(rules));
const log = campaign.log();

describe('the search for code', () => {
  test.each([
    ['en', 'Mara: wounds.PHY.marked corrected', 'a dotted path'],
    ['en', 'core.settingSet', 'a dotted path'],
    ['en', 'Switched on savedFromDeath', 'a camelCase name'],
    ['en', 'Use gain-trauma instead', 'a kebab-case id'],
    ['en', 'No death-saves sheet', 'a kebab-case id'],
    ['en', 'Give “use” or a score', 'a quoted id'],
    ['en', 'Treated: false → true', 'a program’s value'],
    ['en', 'End NaN days', 'a program’s value'],
    ['it', 'Dado: undefined', 'a program’s value'],
    ['en', '["a limp"]', 'JSON'],
    ['en', 'Record: [object Object]', 'JSON'],
    ['en', 'It must match /^[a-z]+$/', 'a regular expression'],
    ['it', 'Usa il passo retire', 'an English id'],
    ['it', 'Manca la scheda wounds', 'an English id'],
    ['it', 'Ferite › Shocked turn', 'an English id'],
    ['it', 'Arrotondamento: nearest', 'an English id'],
  ])('finds in %s “%s” %s', (language, text, kind) => {
    expect(codeFinder(rules, language)(text).join()).toContain(`${kind}: `);
  });

  test('passes prose', () => {
    expect(codeFinder(rules, 'en')('A stand-in: 1.5 × 2d6+1. They may retire.')).toEqual([]);
    expect(codeFinder(rules, 'it')('Mara: 16 HP su PHY; Shock: 3 su d10. L’incontro è finito.')).toEqual([]);
  });
});

test('the campaign takes every step, fires every link and changes every setting', () => {
  const taken = log.flatMap(({ steps }) => steps);
  expect(new Set(taken.map((step) => rules.step(step.do).id))).toEqual(new Set(rules.steps.keys()));
  const said = log.flatMap(({ clauses }) => clauses.map(({ id }) => id));
  for (const { name } of rules.links) expect(said.join()).toContain(name);
  for (const [owner, settings] of Object.entries(declarations(rules, 'en').settings)) {
    const changed = taken.flatMap((step) => (step.do === 'settings' ? Object.keys(step[owner] ?? {}) : []));
    expect(new Set(changed)).toEqual(new Set(Object.keys(settings)));
  }
  expect(said.filter((id) => rules.catalog.find(id) === undefined)).toEqual([]);
});

/** Every step of the story for anyone at any point of it, as a screen that has fallen behind may send it, and mistyped. */
const refusals = ACTS.flatMap((_, act) => {
  const then = play(newCampaign(rules), ACTS.slice(0, act + 1).flat());
  const { steps: declared } = declarations(rules, 'en');
  const story = ACTS.flat()
    .map(({ dice: _, ...step }) => step)
    .filter((step) => !['undo', 'redo'].includes(step.do));
  const names = [...then.state.characters.map(({ name }) => name), 'Grul 3'];
  const attempts = story.flatMap((step) => {
    const { who: _, do: name, ...given } = step;
    const { fields } = declared.find((each) => each.name === rules.step(name).id);
    // `edits` has the mistyped corrections and settings. A rulebook's mistakes quote its own text.
    const typed =
      act > 0 || ['correct', 'settings', 'rulebook'].includes(name)
        ? []
        : othersThan(given, { type: 'group', fields });
    return [
      step,
      ...(step.who ? names.map((who) => ({ ...step, who })) : []),
      ...typed.map((each) => ({ ...step, ...each })),
    ];
  });
  return [...attempts, ...edits(then)].flatMap((step) => {
    return (
      refusalIn(() => inFormWords([step], rules, () => then.preview(step, { faces: seededFaces(1) }))) ?? []
    );
  });
});

describe.each(['en', 'it'])('in %s, there is no code in', (language) => {
  const codeIn = codeFinder(rules, language);

  test('any explanation, title or request for a die', () => {
    const texts = log.map((entry) => [
      titleOf(entry, rules, language),
      campaign.explain(entry, language),
      entry.rolls.map((roll) => describeThrow(roll, rules.catalog, language)),
    ]);
    expect(codeIn(texts)).toEqual([]);
  });

  test.each(['chronicle', 'players-chronicle'])('the Markdown %s', (kind) => {
    const { text } = exportCampaign(campaign, kind, language);
    expect(text).toContain('Ysolde');
    expect(codeIn(text.replaceAll('\\', ''))).toEqual([]);
  });

  test('`scarbook log` or `scarbook status`', async () => {
    const cli = scratchCli();
    wholeStory(openCampaign(cli.campaign, rules)).close();
    const options = ['--lang', language, ...RULEBOOK_FILES.flatMap((file) => ['--rulebook', file])];
    const printed = [await cli.ok(['log', '--all', ...options]), await cli.ok(['status', ...options])];
    for (const text of printed) expect(text).toContain('Ysolde');
    expect(codeIn(printed)).toEqual([]);
  });

  test('any refusal that a form can meet', () => {
    expect(new Set(refusals.map(({ reason }) => reason.message)).size).toBeGreaterThan(40);
    expect(codeIn(refusals.map((refusal) => refusal.say(language)))).toEqual([]);
  });
});
