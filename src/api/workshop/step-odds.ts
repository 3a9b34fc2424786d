import type { Campaign } from '../../campaign/campaign.ts';
import { mapValues } from '../../engine/data.ts';
import { Describer } from '../../engine/explain/describe.ts';
import { formOf } from '../../engine/schema/form.ts';
import { stepForecast } from '../../lab/forecasts/step.ts';
import { Wording } from '../../lab/wording.ts';
import type { Language } from '../../language/message.ts';
import { orRefusal, Refusal } from '../../language/refusal.ts';
import type { StepOdds, Trial } from './api.ts';
import type { Draft } from './draft.ts';
import { sampleFields } from './samples.ts';

/** What each step may do if it is taken next: as it was last tried, or else by the first character with sample fields. */
export function stepOdds(
  { book, rules }: Draft,
  { log }: Trial,
  { state }: Campaign,
  language: Language,
): StepOdds[] {
  const [first, ...others] = state.characters.map(({ name }) => name);
  if (first === undefined) return [];
  const words = new Wording(rules, language);
  const tried = log.flatMap(({ steps }) => steps);
  const kinds = [...rules.steps.values()].filter((kind) => kind.book?.name === book.name);
  return kinds.map(({ id, name, who, fields: schemas }) => {
    const fields = mapValues(schemas, formOf);
    const last = tried.findLast((step) => step.do === id);
    const kept = Object.entries(last ?? {}).filter(([field]) => field in fields);
    const given = { ...sampleFields(fields, 'step', others), ...Object.fromEntries(kept) };
    const steps = [{ do: id, ...(who !== 'none' && { who: last?.who ?? first }), ...given }];
    const forecast = orRefusal(() => stepForecast(steps, state, words));
    const shown = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== false));
    return {
      step: id,
      label: rules.catalog.label(book.name, 'step', name, language),
      given: new Describer(rules.catalog, book.name).fields(shown, { type: 'group', fields })[language],
      ...(forecast instanceof Refusal ? { refused: forecast.say(language) } : { forecast }),
    };
  });
}
