import fc from 'fast-check';
import { expect, test } from 'vitest';
import { builtIn } from '../../src/built-in.ts';
import { CampaignFile } from '../../src/hosts/node/store/index.ts';
import { defineRulebook, whole, z } from '../../src/index.ts';
import { Drafting } from '../../src/web/client/draft.ts';
import { openTable } from '../server/table.ts';

const RUNS = Number(process.env.SCARBOOK_RUNS ?? 30);

/** Its step adds to what is there, and carries a tag by which it is found in the log. */
const tally = defineRulebook({
  name: 'tally',
  sheet: z.object({ notches: whole(0, 1e6).default(0) }),
  status: {},
  actions: { notch: { fields: { tag: z.string() }, rule: (sheet) => void sheet.notches++ } },
});
const NAMES = ['Ada', 'Bo', 'Cyr'];
const START = [...NAMES.map((name) => ({ do: 'add', name, tally: {} })), { do: 'encounter-start' }];

const notch = (tag) => ({ do: 'notch', who: 'Ada', tag });
const RESET = { do: 'settings', reset: ['trauma.traumaSources'] };

/** By its tag, an edit of a book's table adds a row, deletes the last, or replaces them all. */
function edited(rows, tag) {
  const row = { name: tag, points: 1 };
  return [[...rows, row], rows.length > 1 ? rows.slice(0, -1) : [row], [row]][tag.match(/\d+/)[0] % 3];
}

/** Each form's steps for a tag and what it was opened on, and for one that replaces something, how that is read. */
const FORMS = {
  notes: {
    steps: (tag) => [{ do: 'note', who: 'Ada', notes: tag }],
    saved: (table) => [{ name: table.characters[0].notes }],
  },
  book: {
    steps: (tag, rows) => [{ do: 'settings', trauma: { traumaSources: edited(rows, tag) } }, notch(tag)],
    saved: (table) => table.settings.trauma.traumaSources,
  },
  notch: { steps: (tag) => [notch(tag)], saved: () => [] },
};

/** The names of the rows that only one of two tables has. */
function differing(...tables) {
  const [one, other] = tables.map((rows) => rows.map(({ name }) => name));
  return [...one, ...other].filter((name) => one.includes(name) !== other.includes(name));
}

const action = fc.record({
  device: fc.nat(1),
  does: fc.constantFrom(
    'edit',
    'confirm',
    'save',
    'save',
    'save',
    'overrule',
    'overrule',
    'close',
    'see',
    'next turn',
    'deliver',
  ),
  form: fc.constantFrom(...Object.keys(FORMS)),
  /** What becomes of the action's requests, in order. Any further one is answered. */
  fates: fc.constantFrom(
    [],
    [],
    [],
    ['reload'],
    ['answer lost'],
    ['answer lost', 'request lost'],
    ['request lost', 'request lost'],
    ['held up'],
    ['answered', 'reload'],
    ['answered', 'held up'],
  ),
});

/** A GM's tab: the page's own drafts, over a network that fails as it is told to. */
function tab(world, table) {
  const storage = new Map();
  let [shown, fates, reload] = [table, [], () => {}];
  /** By form, what the GM means to do once: what they were looking at, and the tags that they have typed for it. */
  const intents = {};
  let retrying = false;

  const post = async (route, submission) => {
    const fate = fates.shift() ?? 'answered';
    const deliver = () => world.deliver(route, submission);
    if (fate === 'held up') world.heldUp.push(deliver);
    const answer = fate === 'held up' || fate === 'request lost' ? undefined : await deliver();
    if (fate === 'reload') return new Promise(() => reload());
    if (fate !== 'answered') throw Object.assign(new Error('no answer'), { status: 0 });
    shown = answer.table;
    return answer;
  };
  const read = (name) => JSON.parse(storage.get(name) ?? 'null') ?? undefined;
  const drafting = (name) =>
    new Drafting(
      {
        read: () => read(name),
        write: (draft) => storage.set(name, JSON.stringify(draft)),
        shown: () => shown,
        post,
        done() {
          if (name === 'buttons') retrying = false;
          else world.confirmed.push(intents[name].tags.at(-1));
          delete intents[name];
        },
      },
      null,
      name === 'buttons',
    );
  const intend = (form, more) => {
    intents[form] = { form, openedOn: FORMS[form].saved(shown), seen: [], tags: [], ...more };
    world.intents.push(intents[form]);
  };
  const type = (form) => {
    const tag = `tag ${world.tags++}.`;
    intents[form].tags.push(tag);
    drafting(form).edit(tag);
  };
  const confirm = (form) =>
    read(form) && drafting(form).confirm(FORMS[form].steps(read(form).value, intents[form].openedOn));

  const actions = {
    edit(form) {
      if (!intents[form]) intend(form);
      type(form);
    },
    confirm,
    save(form) {
      actions.edit(form);
      return confirm(form);
    },
    close(form) {
      storage.delete(form);
      delete intents[form];
    },
    overrule(form) {
      const { conflict } = read(form) ?? {};
      if (!conflict) return;
      world.met[conflict.kind]++;
      intents[form].seen.push(...conflict.entries.map(({ seq }) => seq));
      drafting(form).overrule();
      if (conflict.kind === 'landed') {
        intend(form, { ...intents[form], tags: [], landed: undefined });
        type(form);
      }
      return confirm(form);
    },
    async see() {
      shown = await world.view();
      for (const name of storage.keys()) await drafting(name).lookUp();
    },
    async 'next turn'() {
      if (!retrying) world.presses++;
      retrying = true;
      await drafting('buttons').press([shown.nextTurn]);
      retrying = false;
    },
    deliver: () => world.heldUp.shift()?.(),
  };

  /** An action that would do nothing on its own form goes to one that it suits. */
  const formFor = ({ does, form }) =>
    [form, ...Object.keys(intents)].find(
      (name) =>
        does === 'edit' || does === 'save' || (does === 'overrule' ? read(name)?.conflict : read(name)),
    );

  return async (each) => {
    fates = [...each.fates];
    const reloaded = new Promise((resolve) => (reload = resolve));
    await Promise.race([actions[each.does](formFor(each)), reloaded]).catch((error) => {
      if (error.status !== 0) throw error;
    });
    for (const [form, { tags, openedOn }] of Object.entries(intents)) {
      expect(read(form).value, 'typed text stays').toBe(tags.at(-1));
      const own = FORMS[form].steps(tags[0], openedOn).map((step) => step.do);
      const about = read(form).conflict?.entries.flatMap(({ steps }) => steps) ?? [];
      expect(
        about.filter((step) => !own.includes(step)),
        'other things do not block',
      ).toEqual([]);
    }
  };
}

test('whatever two devices, lost answers and reloads do, no step lands twice and none overwrites unseen', async () => {
  const { ok, file, play: take } = await openTable({ rules: builtIn.with(tally), steps: START });
  const met = { changed: 0, landed: 0 };
  let tags = 0;

  const play = async (actions) => {
    const view = () => ok('GET', '/table');
    // A table that is at its default is not stored.
    await take(RESET);
    const start = await view();
    const lastWrite = {};
    let [current, turns] = [start, 0];
    const world = {
      ...{ met, tags, view, presses: 0, intents: [], confirmed: [], heldUp: [] },
      async deliver(route, submission) {
        const answer = await ok('POST', `/${route}`, submission);
        const [before, [step]] = [current, submission.steps];
        current = answer.table;
        if (current.seq === before.seq) return answer;
        const intent = world.intents.find(({ tags }) =>
          tags.some((tag) => JSON.stringify(submission.steps.at(-1)).includes(tag)),
        );
        if (!intent) {
          expect(step, 'no turn is repeated or skipped').toEqual(before.nextTurn);
          expect(++turns, 'a retry is no further press').toBeLessThanOrEqual(world.presses);
          return answer;
        }
        expect(intent.landed, 'nothing lands twice').toBeUndefined();
        intent.landed = true;
        const [was, is] = [before, current].map(FORMS[intent.form].saved);
        for (const row of differing(was, is)) {
          const place = `${intent.form} ${row}`;
          if (differing(intent.openedOn, was).includes(row))
            expect(Math.max(...intent.seen), 'the GM saw what they replace').toBeGreaterThanOrEqual(
              lastWrite[place],
            );
          lastWrite[place] = current.seq;
        }
        return answer;
      },
    };
    const tabs = [tab(world, start), tab(world, start)];
    try {
      for (const each of actions) await tabs[each.device](each);
      for (const deliver of world.heldUp) await deliver();
    } finally {
      tags = world.tags;
    }

    const ledger = new CampaignFile(file);
    const logged = JSON.stringify(ledger.entries({ after: start.seq }).map(({ steps }) => steps));
    ledger.close();
    for (const tag of world.confirmed) expect(logged, 'a form closes only on its last edit').toContain(tag);
  };

  const actions = fc.array(action, { minLength: 60, maxLength: 60 });
  await fc.assert(fc.asyncProperty(actions, play), {
    seed: 9,
    unbiased: true,
    numRuns: RUNS,
    endOnFailure: true,
  });
  expect(Math.min(met.changed, met.landed), 'both kinds of conflict came up').toBeGreaterThan(2);
});

test('a duplicated tab’s form, open for the next step, takes a step of its own', async () => {
  const { ok } = await openTable({ rules: builtIn.with(tally), steps: START });
  let table = await ok('GET', '/table');
  const post = (route, submission) =>
    ok('POST', `/${route}`, submission).then((answer) => ({ table } = answer));
  const formIn = (tab) =>
    new Drafting(
      { read: () => tab.draft, write: (draft) => (tab.draft = draft), shown: () => table, post },
      '',
      true,
    );
  const first = {};
  await formIn(first).confirm([notch('a')], '');
  const { seq } = table;
  for (const tab of [first, structuredClone(first)]) await formIn(tab).confirm([notch('a')], '');
  expect(table.seq).toBe(seq + 2);
});
