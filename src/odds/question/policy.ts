import * as z from 'zod';
import { CHOICE_REFUSALS } from '../../engine/messages/choices.ts';
import { writtenAnswer } from '../../engine/rulebook/choice.ts';
import type { Rules } from '../../engine/rules.ts';
import { name } from '../../engine/schema/fields.ts';
import { read } from '../../engine/schema/read.ts';
import { findMember } from '../../engine/state/cast.ts';
import { type Condition, findCondition } from '../../engine/state/measures.ts';
import type { CharacterId, State } from '../../engine/state/state.ts';
import { conditionSchema } from '../../engine/state/written-condition.ts';
import { choose } from '../../language/loose.ts';
import { mapWithin, within } from '../../language/refusal.ts';

const MOST_ENTRIES = 100;

const policySchema = z
  .array(
    z.object({
      choice: name(),
      answer: writtenAnswer,
      who: z.array(name()).optional(),
      if: z
        .array(conditionSchema.omit({ who: true, any: true, all: true, count: true, each: true }))
        .max(MOST_ENTRIES)
        .default([]),
    }),
  )
  .max(MOST_ENTRIES)
  .default([]);

/** How one character answers one choice, while the conditions on their own status hold. */
export interface PolicyEntry {
  readonly choice: string;
  readonly who: CharacterId;
  readonly answer: unknown;
  readonly if: readonly Condition[];
}

/** An entry that names nobody is for all who have a sheet that can ask its choice. */
export function readPolicy(written: unknown, state: State, { catalog, rulebooks }: Rules): PolicyEntry[] {
  return mapWithin([], read(policySchema, written, 'policy'), (entry) => {
    const choice = within(['choice'], () => choose(entry.choice, catalog.choices, CHOICE_REFUSALS.unknown));
    const members = entry.who
      ? mapWithin(['who'], entry.who, (typed) => findMember(typed, state.characters))
      : state.characters.filter(({ sheets }) =>
          Object.keys(sheets).some((book) => catalog.find(`${book}.choice.${choice}`)),
        );
    return members.map((member) => {
      // A rule that asks sees nobody else, so neither does its answer.
      const scope = { state: { ...state, characters: [member] }, rulebooks, self: member.name };
      const conditions = mapWithin(['if'], entry.if, (each) => findCondition(each, scope));
      return { choice, who: member.id, answer: entry.answer, if: conditions };
    });
  }).flat();
}
