import { sentences } from '../../engine/explain/explanation.ts';
import { offersFor } from '../../engine/plan/offers.ts';
import type { Rules } from '../../engine/rules.ts';
import { standingOf } from '../../engine/state/standing.ts';
import type { Character, Scene, State } from '../../engine/state/state.ts';
import { effectsOf, type OpenSheet, readAll, sheetsOf } from '../../engine/state/status.ts';
import type { Language } from '../../language/message.ts';
import type { CharacterView, SheetView } from '../api.ts';

/** Which readings and effects a reader may see. */
export type Clearance = (item: { readonly open?: boolean }) => boolean;

const orderOf = ({ book }: OpenSheet): number => book.screens?.order ?? Number.MAX_SAFE_INTEGER;

/** In the order that a card draws them. */
export function sheetViews(
  character: Character,
  scene: Scene,
  rules: Rules,
  language: Language,
  cleared: Clearance,
): Record<string, SheetView> {
  const views = sheetsOf(character, scene, rules.rulebooks)
    .sort((a, b) => orderOf(a) - orderOf(b))
    .map((open) => [open.book.name, sheetView(open, rules, language, cleared)]);
  return Object.fromEntries(views);
}

function sheetView(open: OpenSheet, { catalog }: Rules, language: Language, cleared: Clearance): SheetView {
  const { book, sheet, context } = open;
  const status = Object.entries(book.status).filter(([, reading]) => cleared(reading));
  const details = Object.entries(book.details ?? {}).filter(([, reading]) => cleared(reading));
  const gauges = status.flatMap(([name, { show, read, max }]) => {
    if (!show) return [];
    const label = catalog.label(book.name, 'field', name, language);
    return { name, label, show, value: read(sheet, context), max: max?.(sheet, context) };
  });
  return {
    title: catalog.say(`${book.name}.title`, language),
    status: readAll(Object.fromEntries(status), open),
    details: readAll(Object.fromEntries(details), open),
    gauges,
    effects: sentences(effectsOf(open, catalog).filter(cleared), catalog, language).flatMap(
      (each) => each.clauses,
    ),
  };
}

function forecastsOf(
  { book, sheet, context }: OpenSheet,
  { catalog }: Rules,
  language: Language,
): CharacterView['forecasts'] {
  return Object.entries(book.forecasts ?? {})
    .filter(([, { when }]) => !context.self.dead && (when?.(sheet, context) ?? true))
    .map(([place]) => {
      const id = catalog.find(`${book.name}.forecast.${place}`)
        ? `${book.name}.forecast.${place}`
        : `${book.name}.title`;
      return { rulebook: book.name, place, title: catalog.say(id, language) };
    });
}

export function characterViews(state: State, rules: Rules, language: Language): CharacterView[] {
  return state.characters.map((character) => {
    const { id, name, npc, revealed, killed, notes, sheets } = character;
    return {
      id,
      name,
      npc,
      revealed,
      killed,
      notes,
      standing: standingOf(character, state.scene, rules.rulebooks),
      sheets: sheetViews(character, state.scene, rules, language, () => true),
      stored: sheets,
      offers: offersFor(character, state, rules),
      forecasts: sheetsOf(character, state.scene, rules.rulebooks).flatMap((open) =>
        forecastsOf(open, rules, language),
      ),
    };
  });
}
