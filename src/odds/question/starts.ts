import * as z from 'zod';
import { type Data, same, valueAt, withValueAt } from '../../engine/data.ts';
import { REFUSALS as STEP_REFUSALS } from '../../engine/messages/refusals.ts';
import { afterMoment } from '../../engine/play/play.ts';
import type { Rules } from '../../engine/rules.ts';
import { amount, name, text } from '../../engine/schema/fields.ts';
import { findPart, withPart } from '../../engine/schema/parts.ts';
import { read, verify } from '../../engine/schema/read.ts';
import { requireSheet } from '../../engine/state/cast.ts';
import type { Scope } from '../../engine/state/measures.ts';
import { findGroup } from '../../engine/state/sides.ts';
import type { Character, CharacterId, State } from '../../engine/state/state.ts';
import { correctable } from '../../engine/steps/correction.ts';
import { chooseBy, match } from '../../language/loose.ts';
import { mapWithin, Refusal, unlessRefused, within } from '../../language/refusal.ts';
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
  field: text(),
  dice: amount().optional(),
  values: z.array(weighted).min(1).max(1000).optional(),
});
const startSchema = z.array(spread).max(100).default([]);

/** Reads a question's `start`: sheet values that are spread over dice or weights, each apart from the others. */
export function startsOf(written: unknown, scope: Scope, rules: Rules): Map<CharacterId, Start[]> {
  const starts = new Map<CharacterId, Start[]>();
  const spreadOver = (base: Character, each: z.output<typeof spread>): void => {
    const write = within(['field'], () => writer(each.field, base, scope.state, rules));
    const [so, values] = [starts.get(base.id) ?? [{ character: base, chance: 1 }], chancesOf(each)];
    if (so.length * values.length > MOST_STARTS) throw new TooLarge('states', MOST_STARTS);
    const spreadOut = so.flatMap(({ character, chance }) =>
      values.map(([value, share]) => ({ character: write(character, value), chance: chance * share })),
    );
    starts.set(base.id, spreadOut);
  };
  mapWithin([], read(startSchema, written, 'start'), (each) => {
    for (const base of within(['who'], () => charactersNamed(each.who, scope))) spreadOver(base, each);
  });
  return starts;
}

/** As they are before the steps. The sides are worked out only for a name that is nobody's, since that takes time. */
function charactersNamed(who: string, { state, rulebooks, onSides = () => state }: Scope): Character[] {
  const isSomeone = state.characters.some(({ name }) => name === who);
  const group = findGroup([who], isSomeone ? state : onSides(), rulebooks);
  return state.characters.filter(({ id }) => group.some((each) => each.id === id));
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
  const parts = typed.split('.');
  const opens = ({ path }: { path: string }): boolean =>
    !!match(parts.slice(0, path.split('.').length).join('.'), [path]);
  const list = fields.find((each) => ['list', 'map'].includes(each.form.type) && opens(each));
  const { book, path, form } = list ?? chooseBy('path', typed, fields, STEP_REFUSALS.uncorrectable);
  requireSheet(base, book);
  const at = ['sheets', ...path.split('.')];
  const inside = list ? parts.slice(at.length - 1) : [];
  const [part] = findPart(form, valueAt(base, at), inside);
  return (character, value) => {
    const written = withValueAt(
      character,
      at,
      withPart(form, valueAt(character, at), inside, value),
    ) as Character;
    const sheets = { ...character.sheets, [book.name]: verify(book.sheet, written.sheets[book.name], path) };
    const settle = (given?: Data): Character =>
      afterMoment('correction', { ...character, sheets }, scene, rules, { given });
    // A start may go where a correction would be refused, and the sheet then settles as a new one does.
    const corrected = unlessRefused(() => settle({ field: at.slice(2).join('.') })) ?? settle();
    const [wanted, settled] = [written, corrected].map((each) => valueAt(each, [...at, ...part]));
    if (part.length > 0 && !same(wanted, settled))
      throw new Refusal(STEP_REFUSALS.derived, { field: typed, value: String(settled) });
    return corrected;
  };
}
