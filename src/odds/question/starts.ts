import * as z from 'zod';
import { withValueAt } from '../../engine/data.ts';
import { REFUSALS as STEP_REFUSALS } from '../../engine/messages/refusals.ts';
import { afterMoment } from '../../engine/play/play.ts';
import type { Rules } from '../../engine/rules.ts';
import { amount, name } from '../../engine/schema/fields.ts';
import { loosen } from '../../engine/schema/loosen.ts';
import { read, verify } from '../../engine/schema/read.ts';
import { findMember, requireSheet } from '../../engine/state/cast.ts';
import type { Character, CharacterId, State } from '../../engine/state/state.ts';
import { correctable } from '../../engine/steps/correction.ts';
import { chooseBy } from '../../language/loose.ts';
import { mapWithin, Refusal, within } from '../../language/refusal.ts';
import { amountChances } from '../explore/sums.ts';
import { TooLarge } from '../limits.ts';
import { REFUSALS } from '../messages.ts';

export interface Start {
  readonly character: Character;
  readonly chance: number;
}

const MOST_STARTS = 100_000;

const weighted = z
  .object({ value: z.unknown().nonoptional(), weight: z.number().min(0).default(1) })
  .meta({ short: 'value' });
const spread = z.object({
  who: name(),
  field: name(),
  dice: amount().optional(),
  values: z.array(weighted).min(1).max(1000).optional(),
});
const startSchema = z.array(spread).max(100).default([]);

/** Reads a question's `start`: sheet values that are spread over dice or weights, each apart from the others. */
export function startsOf(written: unknown, state: State, rules: Rules): Map<CharacterId, Start[]> {
  const starts = new Map<CharacterId, Start[]>();
  mapWithin([], read(startSchema, written, 'start'), (each) => {
    const base = within(['who'], () => findMember(each.who, state.characters));
    const write = within(['field'], () => writer(each.field, base, state, rules));
    const [so, values] = [starts.get(base.id) ?? [{ character: base, chance: 1 }], chancesOf(each)];
    if (so.length * values.length > MOST_STARTS) throw new TooLarge('states', MOST_STARTS);
    const spreadOut = so.flatMap(({ character, chance }) =>
      values.map(([value, share]) => ({ character: write(character, value), chance: chance * share })),
    );
    starts.set(base.id, spreadOut);
  });
  return starts;
}

function chancesOf({ dice, values }: z.output<typeof spread>): [unknown, number][] {
  if (dice !== undefined && !values) return amountChances(dice);
  if (dice !== undefined || !values) throw new Refusal(REFUSALS.diceOrValues);
  const total = values.reduce((sum, { weight }) => sum + weight, 0);
  if (total === 0) throw new Refusal(REFUSALS.noWeight, {}, ['values']);
  return values.filter(({ weight }) => weight > 0).map(({ value, weight }) => [value, weight / total]);
}

/** Writes one value on a sheet, as a correction by hand would. */
function writer(
  typed: string,
  base: Character,
  { scene }: State,
  rules: Rules,
): (character: Character, value: unknown) => Character {
  const fields = rules.rulebooks.flatMap((book) =>
    [...correctable(book)].map(([path, form]) => ({ book, path, form })),
  );
  const { book, path, form } = chooseBy('path', typed, fields, STEP_REFUSALS.uncorrectable);
  requireSheet(base, book);
  const inner = path.split('.').slice(1);
  return (character, value) => {
    const written = withValueAt(character.sheets[book.name], inner, loosen(form, value));
    const sheets = { ...character.sheets, [book.name]: verify(book.sheet, written, path) };
    return afterMoment('correction', { ...character, sheets }, scene, rules);
  };
}
