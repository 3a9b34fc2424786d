import type { Data, MomentName, RulebookDeclaration } from '../../api/api.ts';
import { filledIn, group } from './values.ts';

/** The fields that the rulebooks add to a shared step, from what is filled in for each by its name. */
export function momentFields(
  books: readonly RulebookDeclaration[],
  moment: MomentName,
  values: Readonly<Record<string, Data>>,
): Data {
  return Object.assign(
    {},
    ...books.map(({ name, moments }) => filledIn(group(moments[moment] ?? {}), values[name])),
  );
}
