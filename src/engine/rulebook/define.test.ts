import { describe, expect, test } from 'vitest';
import { GLOBAL_OPTIONS } from '../../cli/messages.ts';
import {
  amount,
  boxes,
  builtIn,
  condition,
  defineLink,
  defineRulebook,
  meter,
  newCampaign,
  Refusal,
  secret,
  value,
  whole,
  z,
} from '../../index.ts';

const rule = () => {};
const sheet = z.object({ grit: whole(1, 9), harm: whole(0, 9).default(0) });
const grit = (parts = {}) => defineRulebook({ name: 'grit', sheet, status: {}, actions: {}, ...parts });
const link = (parts = {}) => defineLink({ name: 'tie', title: 'T', because: 'B', on: {}, ...parts });

function faultOf(make) {
  try {
    builtIn.with(make());
  } catch (error) {
    expect(error).toBeInstanceOf(Refusal);
    expect(error.say('it')).not.toBe(error.message);
    return `${error.path.join('.')}: ${error.message}`;
  }
  return 'none';
}

test.each([
  [{ name: 'Grit' }, 'name: A name like this'],
  [{ name: 'wounds' }, 'name: There is a rulebook'],
  [{ name: 'links' }, 'that name is taken'],
  [{ name: 'constructor' }, 'name: scarbook itself uses'],
  [{ status: undefined }, '“status” is missing'],
  [{ action: {} }, 'action: “action” is not known here. Did you mean “actions”?'],
  [{ sheet: { grit: whole(1, 9) } }, 'sheet: This must be a schema made with z.object()'],
  [{ settings: z.object({ dc: whole(1, 9) }) }, 'settings.dc: Every setting needs a default'],
  [{ version: 2 }, 'version: Version 2 needs “upgrade”'],
  [{ replaces: 'wound' }, 'Did you mean “wounds”?'],
  [{ beyondKey: ['harm'] }, 'beyondKey.0: “harm” is not known'],
  [{ is: { deceased: rule } }, 'is.deceased'],
  [{ status: { harm: 3 } }, 'status.harm: This must be a function'],
  [{ status: { a: rule, 'a.b': rule } }, 'status.a: “a” cannot be both'],
  [{ actions: { takeHarm: { rule } } }, 'actions.takeHarm: A name like this'],
  [{ actions: { harm: {} } }, 'actions.harm: “rule” is missing'],
  [{ actions: { harm: { rule, fields: sheet } } }, 'without z.object()'],
  [{ actions: { harm: { rule, fields: { by: 3 } } } }, 'actions.harm.fields.by: This must be a schema'],
  [{ actions: { kill: { rule } } }, 'one of scarbook’s own steps'],
  [{ moments: { turnEnd: { rule, fields: {} } } }, 'Only these moments take fields'],
  [{ moments: { dayEnd: { rule, fields: { days: whole(0, 1) } } } }, 'end-day has a field “days”'],
  [{ moments: { dayEnd: { rule, fields: { food: amount() } } } }, 'Roll in its rule'],
  [
    { setup: z.object({ level: whole(1, 9) }).transform(({ level }) => ({ grit: level, harm: 0 })) },
    'Give “setupOf”',
  ],
  [{ messages: { hurt: { it: 'ferita' } } }, 'messages.hurt: “en” is missing'],
  [
    { openMessages: { hurt: { en: 'fine', it: 'danno {harm' } } },
    'openMessages.hurt: The braces in “danno {harm”',
  ],
])('a bad declaration says where and why: %#', (parts, fault) => {
  expect(faultOf(() => grit(parts))).toContain(fault);
});

test('no field takes a name that every step or command has', () => {
  const options = Object.keys(GLOBAL_OPTIONS).map((flags) => /\w+/.exec(flags)[0]);
  for (const field of ['do', 'who', 'Dice', 'if', 'expect', ...options])
    expect(faultOf(() => grit({ actions: { harm: { rule, fields: { [field]: whole(0, 1) } } } }))).toContain(
      'itself uses',
    );
});

test.each([
  [{ name: 'savedFromDeath' }, 'There is a link'],
  [{ because: undefined }, '“because” is missing'],
  [{ on: { 'wound.mortalWound': rule } }, 'on.wound.mortalWound: An event is'],
])('a bad link says where and why: %#', (parts, fault) => {
  expect(faultOf(() => link(parts))).toContain(fault);
});

describe('by default', () => {
  const book = grit({
    is: { dead: ({ grit, harm }) => harm >= grit, unable: ({ harm }) => harm > 1 },
    status: {
      harm: meter('harm', 'grit'),
      left: secret(boxes(({ grit, harm }) => grit - harm, 9)),
      hurt: condition(({ harm }) => harm > 0),
      grit: value('grit'),
      bare: ({ harm }) => harm,
    },
    actions: { one: { rule, only: 'living' }, two: { rule, only: 'able' }, three: { rule }, four: { rule } },
  });
  const withHarm = (harm) => {
    const campaign = newCampaign(builtIn.with(book));
    campaign.submit({ do: 'add', name: 'Ada', grit: { grit: 5, harm } });
    return campaign;
  };

  test('the helpers are drawn and open, unless secret; a bare function is neither', () => {
    expect(withHarm(2).status().Ada.grit).toEqual({ harm: 2, left: 3, hurt: true, grit: 5, bare: 2 });
    expect(
      Object.values(book.status).map(({ show, open, max }) => [show, !!open, max?.({ grit: 5 })]),
    ).toEqual([
      ['meter', true, 5],
      ['boxes', false, 9],
      ['condition', true, undefined],
      ['value', true, undefined],
      [undefined, false, undefined],
    ]);
  });

  test('a copy is unhurt', () => {
    const campaign = withHarm(2);
    campaign.submit({ do: 'copy', who: 'Ada', count: 1 });
    expect(campaign.state.characters.map(({ sheets }) => sheets.grit)).toEqual([
      { grit: 5, harm: 2 },
      { grit: 5, harm: 0 },
    ]);
  });

  test('a revival undoes the sheet’s own death, and leaves other harm alone', () => {
    const [slain, killed] = [withHarm(5), withHarm(2)];
    killed.submit({ do: 'kill', who: 'Ada' });
    for (const campaign of [slain, killed]) campaign.submit({ do: 'revive', who: 'Ada' });
    expect([slain.status().Ada, killed.status().Ada]).toMatchObject([
      { dead: false, grit: { harm: 0 } },
      { dead: false, grit: { harm: 2 } },
    ]);
  });

  test('“only” refuses the dead or the unable', () => {
    expect(() => withHarm(5).submit({ do: 'one', who: 'Ada' })).toThrow('Ada is dead.');
    expect(() => withHarm(2).submit({ do: 'two', who: 'Ada' })).toThrow('Ada cannot act.');
    expect(withHarm(2).submit({ do: 'one', who: 'Ada' }).entry).toBeDefined();
  });

  test('the first three actions get buttons', () => {
    expect(Object.values(book.actions).map(({ common }) => !!common)).toEqual([true, true, true, false]);
  });
});

test('a replacement frees the steps’ names, takes over the links, and leaves the old sheets alone', () => {
  const hit = { rule: (_, { emit }) => emit?.('mortalWound') };
  const old = newCampaign();
  old.submit({ do: 'add', name: 'Ada', trauma: { will: 1 }, wounds: { PHY: 5, MEN: 5, SPI: 5, AST: 5 } });
  old.submit({ do: 'hit', who: 'Ada', trait: 'PHY', hp: 3 });
  const { wounds } = old.character('Ada').sheets;

  const campaign = new old.constructor(
    builtIn.with(grit({ replaces: 'wounds', actions: { hit } })),
    old.ledger,
  );
  expect(() => campaign.submit({ do: 'hit', who: 'Ada' })).toThrow('Ada has no grit sheet');
  campaign.submit([
    { do: 'settings', links: { traumaFromWounds: true } },
    { do: 'add-sheet', who: 'Ada', grit: { grit: 3 } },
    { do: 'hit', who: 'Ada' },
    { do: 'end-day' },
  ]);
  expect(old.character('Ada').sheets).toMatchObject({ wounds, trauma: { points: 2 } });
});
