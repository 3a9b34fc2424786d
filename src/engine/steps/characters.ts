import * as z from 'zod';
import type { Translated } from '../../language/message.ts';
import { newcomerNames } from '../../language/numbering.ts';
import { Refusal, within } from '../../language/refusal.ts';
import { type Data, same } from '../data.ts';
import { REFUSALS } from '../messages/refusals.ts';
import type { CastEditor } from '../plan/plan.ts';
import type { Planner } from '../plan/planner.ts';
import { type StepKind, stepKind } from '../plan/step-kind.ts';
import type { Fields } from '../rulebook/definition.ts';
import type { RulebookSet } from '../rulebook/set.ts';
import { LONGEST_NAME, name, whole } from '../schema/fields.ts';
import { read } from '../schema/read.ts';
import { type Member, requireFreeName, requireSheet } from '../state/cast.ts';
import { pictureOf, standingOf } from '../state/standing.ts';
import { type Character, MOST_CHARACTERS } from '../state/state.ts';
import { foesOf } from './combatants.ts';
import { removeFromOrder } from './order.ts';

const MOST_COPIES = 100;
const LONGEST_NOTES = 20_000;
const NEWCOMER = {
  shelved: false,
  killed: false,
  side: null,
  notes: '',
  revealed: false,
  lastSeen: null,
  stamps: {},
};

/** Plans a step that rewrites each named character in place. */
export function rewrite(
  planner: Planner,
  named: readonly Member[],
  edit: (character: Character, editor: CastEditor) => Character,
): void {
  const ids = new Set(named.map(({ id }) => id));
  planner.editCast = (characters, editor) =>
    characters.map((each) => (ids.has(each.id) ? edit(each, editor) : each));
}

function requireRoom(planner: Planner, newcomers: number): void {
  if (planner.cast.length + newcomers > MOST_CHARACTERS)
    throw new Refusal(REFUSALS.tooManyCharacters, { most: MOST_CHARACTERS });
}

/** A name that is taken goes on being numbered: more of them have arrived. */
function freeNames(name: string, count: number, { cast }: Planner): string[] {
  const names = newcomerNames(
    name,
    count,
    cast.map((each) => each.name),
  );
  if (names.some((each) => each.length > LONGEST_NAME)) throw new Refusal(REFUSALS.nameTooLong, { name });
  return names;
}

function namesToAdd(name: string, count: number | undefined, planner: Planner): string[] {
  if (count === undefined) within(['name'], () => requireFreeName(name, planner.cast));
  return freeNames(name, count ?? 1, planner);
}

export function characterSteps(rules: RulebookSet): StepKind[] {
  const setups: Fields = Object.fromEntries(
    rules.rulebooks.map((book) => [book.name, (book.setup ?? book.sheet).optional()]),
  );
  // A character in mid-life can only be written down as they are stored.
  const wholeSheets = z.object(
    Object.fromEntries(rules.rulebooks.map((book) => [book.name, book.sheet.optional()])),
  );
  const titles = (sheets: Data): Translated => rules.catalog.titles(Object.keys(sheets));

  const add = stepKind({
    name: 'add',
    who: 'none',
    fields: {
      name: name(),
      npc: z.boolean().optional(),
      count: whole(1, MOST_COPIES).optional().meta({ givesWay: true }),
      ...setups,
      sheets: z.unknown().optional(),
    },
    example: 'Odo --npc',
    plan(planner, { name, npc = false, sheets: written = {}, ...given }) {
      // A GM's rulebook may be called `count`.
      const names = namesToAdd(name, typeof given.count === 'number' ? given.count : undefined, planner);
      requireRoom(planner, names.length);
      const stored = within(['sheets'], () => read(wholeSheets, written, 'sheets'));
      const twice = Object.keys(stored).find((sheet) => sheet in given);
      if (twice) throw new Refusal(REFUSALS.hasSheet, { name, sheet: twice }, ['sheets', twice]);
      const setUp = Object.entries(given).filter(([field]) => field in setups);
      const sheets = { ...Object.fromEntries(setUp), ...stored } as Character['sheets'];
      planner.editCast = (characters, editor) => {
        const newcomers = names.map((each) => {
          const character = { id: editor.newId(), name: each, npc, ...NEWCOMER, sheets };
          editor.say(character, 'added', {
            npc,
            sheets: Object.keys(sheets).length > 0 ? titles(sheets) : 'none',
          });
          return editor.after('correction', editor.created(character));
        });
        return [...characters, ...newcomers];
      };
    },
  });

  const addSheet = stepKind({
    name: 'add-sheet',
    who: 'some',
    fields: setups,
    plan(planner, given, named) {
      const sheets = given as Character['sheets'];
      if (Object.keys(sheets).length === 0)
        throw new Refusal(REFUSALS.whichSheet, { sheets: Object.keys(setups).join(', ') });
      rewrite(planner, named, (character, editor) => {
        const held = Object.keys(sheets).find((sheet) => character.sheets[sheet]);
        if (held) throw new Refusal(REFUSALS.hasSheet, { name: character.name, sheet: held }, [held]);
        editor.say(character, 'sheetAdded', { sheets: titles(sheets) });
        // Only the new sheets answer, so that what the others are waiting for keeps waiting.
        const written = editor.after('correction', editor.created({ ...character, sheets }));
        const fresh = character.side === null ? written : editor.after('encounterChange', written);
        return { ...character, sheets: { ...character.sheets, ...fresh.sheets } };
      });
    },
  });

  const removeSheet = stepKind({
    name: 'remove-sheet',
    who: 'some',
    fields: { sheet: z.enum(Object.keys(setups)) },
    plan(planner, { sheet }, named) {
      for (const member of named) requireSheet(member, { name: sheet });
      rewrite(planner, named, (character, editor) => {
        const { [sheet]: _, ...sheets } = character.sheets;
        editor.say(character, 'sheetRemoved', { sheet: rules.catalog.titles([sheet]) });
        return { ...character, sheets };
      });
    },
  });
  return [add, copy, rename, remove, addSheet, removeSheet, note, reveal].map((kind) => ({
    ...kind,
    bookkeeping: true,
  }));
}

const copy = stepKind({
  name: 'copy',
  who: 'one',
  fields: { count: whole(1, MOST_COPIES) },
  example: 'Bandit 5',
  plan(planner, { count }, named) {
    const { id, name } = named[0] as Member;
    requireRoom(planner, count);
    planner.requireRulebooks(named[0] as Member);
    const names = freeNames(name, count, planner);
    planner.editCast = (characters, editor) => {
      const { npc, sheets, stamps, counters, attack } = characters.find(
        (each) => each.id === id,
      ) as Character;
      const copies = names.map((each) => {
        const hurt = {
          id: editor.newId(),
          name: each,
          npc,
          ...NEWCOMER,
          sheets,
          stamps,
          ...(counters && { counters }),
          ...(attack && { attack }),
        };
        const unhurt = editor.after('duplication', hurt);
        editor.say(unhurt, 'copied', { original: name });
        return editor.created(unhurt);
      });
      return [...characters, ...copies];
    };
  },
});

const rename = stepKind({
  name: 'rename',
  edits: true,
  who: 'one',
  fields: { name: name() },
  example: 'Odo "Odo the Bold"',
  plan(planner, { name }, named) {
    const others = planner.cast.filter((member) => !named.includes(member));
    const foes = foesOf(planner.scene).map((foe) => ({ name: foe }));
    within(['name'], () => requireFreeName(name, [...others, ...foes]));
    rewrite(planner, named, (character, editor) => {
      editor.say(character, 'renamed', { to: name });
      return { ...character, name };
    });
  },
});

const remove = stepKind({
  name: 'remove',
  who: 'some',
  example: 'Odo',
  plan(planner, _given, named) {
    const gone = new Set(named.map(({ id }) => id));
    if (planner.scene.encounter) removeFromOrder(planner, named);
    planner.editCast = (characters, editor) => {
      for (const character of characters) if (gone.has(character.id)) editor.say(character, 'removed');
      return characters.filter(({ id }) => !gone.has(id));
    };
  },
});

const note = stepKind({
  name: 'note',
  edits: true,
  who: 'one',
  fields: { notes: z.string().max(LONGEST_NOTES).meta({ kind: 'prose' }) },
  example: 'Odo "owes the guild"',
  plan(planner, { notes }, named) {
    rewrite(planner, named, (character, editor) => {
      editor.say(character, notes === '' ? 'notesErased' : 'notesWritten');
      return { ...character, notes };
    });
  },
});

const reveal = stepKind({
  name: 'reveal',
  who: 'some',
  example: 'Bandit',
  refuse: (character) =>
    !hasSecret(character) && { message: REFUSALS.nothingHidden, values: { name: character.name } },
  plan(planner, _given, named) {
    rewrite(planner, named, (character, editor) => {
      const { dead, away } = standingOf(character, planner.scene, planner.rules.rulebooks);
      editor.say(character, dead ? 'knownDead' : away ? 'heardFrom' : 'revealed');
      // With no picture of them left, the step's end takes a fresh one.
      return { ...character, revealed: true, lastSeen: null };
    });
  },
});

function hasSecret(character: Character): boolean {
  const { npc, revealed, lastSeen, stamps } = character;
  return (npc && !revealed) || (lastSeen !== null && !same({ ...lastSeen, stamps }, pictureOf(character)));
}
