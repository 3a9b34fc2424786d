import { describe, expect, test } from 'vitest';
import {
  builtIn,
  ChoiceNeeded,
  defineLink,
  defineRulebook,
  givenAnswers,
  whole,
  z,
} from '../../src/index.ts';
import grit from '../fixtures/grit.ts';
import { play, refusalOf } from '../support/play.ts';

const rules = builtIn.with(grit);
const party = () =>
  play(
    { Ada: { grit: { grit: 2 } }, Bo: { grit: { grit: 0 } }, Cy: { grit: { grit: 0 } }, Di: {} },
    undefined,
    rules,
  );
const dreads = ({ status }) => ['Ada', 'Bo', 'Cy'].map((name) => status(name).grit.dread);
const bookWith = (action, more = {}) =>
  defineRulebook({
    name: 'odd',
    sheet: z.object({ n: whole(0, 9).default(0) }),
    status: {},
    actions: { go: action },
    ...more,
  });

describe('a choice', () => {
  test('takes its default where nobody is asked, and says so', () => {
    const table = party();
    expect(table.do('strike', { points: 2 }, [2])).toContain(
      'Spend grit to soak 2? Yes (the rule’s default)',
    );
    expect(table.status().grit).toMatchObject({ grit: 1, hurt: 0 });
  });

  test('takes the step’s answers in turn, as they were typed, and is undone with the step', () => {
    const table = party();
    const told = table.do('strike', { points: 4, answers: { SOAK: ['sì', 'no'], limb: 'Leg' } }, [1, 4, 4]);
    expect(told).toContain('soak 4? Yes; Spend grit to soak 3? No; Which limb takes it? Leg');
    expect(table.campaign.explain(table.campaign.log().at(-1), 'it')[0]).toContain(
      'Quale arto viene colpito? Gamba',
    );
    expect(table.status().grit).toMatchObject({ grit: 1, hurt: 3, limb: 'leg' });
    table.campaign.undo();
    expect(table.status().grit).toMatchObject({ grit: 2, hurt: 0, limb: 'none' });
  });

  test('refuses a misspelt name or answer', () => {
    const { refusal } = party();
    expect(refusal('strike', { points: 1, answers: { sook: true } })).toContain('Did you mean “soak”?');
    expect(refusal('strike', { points: 1, answers: { soak: 'perhaps' } })).toContain('Choose from: yes, no');
    expect(refusal('strike', { points: 3, answers: { soak: false, limb: 'tail' } })).toContain('arm, leg');
  });

  test('waits for a program that gives its answers one by one', () => {
    const { campaign } = party();
    const step = { do: 'strike', who: 'Ada', points: 1 };
    const waiting = refusalOf(() => campaign.submit(step, { chooser: givenAnswers([]) }));
    expect(waiting).toBeInstanceOf(ChoiceNeeded);
    expect(waiting.choice).toMatchObject({ id: 'soak', name: 'Ada', default: true });
    campaign.submit(step, { chooser: givenAnswers([false]) });
    expect(campaign.status().Ada.grit.hurt).toBe(1);
  });

  test.each([
    [(play) => play.choose('unworded', { default: true }), 'needs the message “choice.unworded”'],
    [(play) => play.choose('again', { default: 'c', options: ['a', 'b'] }), 'needs a default'],
    [(play) => play.affect(), 'declares “others”'],
    [
      (play) => {
        while (play.choose('again', { default: true }));
      },
      'without coming to an end',
    ],
  ])('tells the rulebook’s author what is wrong', (ask, fault) => {
    const book = bookWith({ rule: (_, play) => void ask(play) }, { messages: { 'choice.again': 'Again?' } });
    expect(play({ Ada: { odd: {} } }, undefined, builtIn.with(book)).refusal('go')).toContain(fault);
  });

  test('cannot be answered by a link, which would never be heeded', () => {
    const on = { revived: () => ({ do: 'kill', answers: { soak: false } }) };
    const linked = rules.with(defineLink({ name: 'shock', title: 'Shock', because: 'of the shock', on }));
    const table = play({ Ada: { grit: { grit: 2 } } }, { links: { shock: true } }, linked);
    table.do('kill');
    expect(table.do('revive')).toContain('takes no “answers”');
  });

  test('gives way to a step’s own field called answers', () => {
    const book = bookWith({
      fields: { answers: whole(0, 9) },
      rule: (sheet, _, { answers }) => void Object.assign(sheet, { n: answers }),
    });
    const table = play({ Ada: { odd: {} } }, undefined, builtIn.with(book));
    table.do('go', { answers: 3 });
    expect(table.sheets().odd.n).toBe(3);
  });
});

describe('an effect on others', () => {
  const blow = { who: 'Bo', points: 3 };

  test('reaches every witness with the sheet, each with their own die, in one undo', () => {
    const table = party();
    table.do('strike', blow, [1, 4]);
    expect(dreads(table)).toEqual([3, 0, 0]);
    table.campaign.undo();
    expect(dreads(table)).toEqual([0, 0, 0]);
  });

  test.each([
    ['dead', [{ do: 'kill', who: 'Ada' }]],
    ['shelved', [{ do: 'shelve', who: 'Ada' }]],
    ['unconscious', [{ do: 'correct', who: 'Ada', field: 'grit.hurt', value: 9, reason: 'a test' }]],
    ['outside the encounter', [{ do: 'encounter-start', sides: { party: ['Bo', 'Cy'] } }]],
  ])('passes over someone who is %s', (_, steps) => {
    const table = party();
    table.campaign.submit(steps);
    table.do('strike', blow, [1]);
    expect(dreads(table)).toEqual([0, 0, 3]);
  });

  test('gives them the rule’s value, not the step’s of the same name', () => {
    const table = party();
    table.do('strike', { points: 7 }, [2, 2, 1, 4]);
    expect(dreads(table)).toEqual([0, 3, 0]);
  });

  test('reaches only the witnesses whom the step names', () => {
    const table = party();
    table.do('strike', { ...blow, witnesses: 'cy' }, [1]);
    table.do('strike', { ...blow, witnesses: [] }, []);
    expect(dreads(table)).toEqual([0, 0, 3]);
  });

  test('needs a target who has the sheet, and is not refused', () => {
    const table = party();
    table.do('strike', blow, [1, 4]);
    expect(table.refusal('confide')).toContain('target');
    expect(table.refusal('confide', { target: 'Di' })).toContain('Di has no grit sheet');
    table.do('kill', { who: 'Bo' });
    expect(table.refusal('confide', { target: ['Cy', 'Bo'] })).toBe('Bo is past listening.');
    table.do('confide', { target: 'Cy' });
    expect(dreads(table)).toEqual([0, 0, 3]);
  });

  test('is refused on loading where nobody could be there', () => {
    const others = { who: 'witnesses', rule() {} };
    expect(
      refusalOf(() => bookWith({ rule() {} }, { moments: { revival: { rule() {}, others } } })).path,
    ).toEqual(['moments', 'revival', 'others']);
  });
});
