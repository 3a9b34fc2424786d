import { sentences } from '../../engine/explain/explanation.ts';
import { offersFor } from '../../engine/plan/offers.ts';
import type { Rulebook } from '../../engine/rulebook/definition.ts';
import { inCardOrder } from '../../engine/rulebook/set.ts';
import type { Rules } from '../../engine/rules.ts';
import { cardOf } from '../../engine/state/card.ts';
import { standingOf } from '../../engine/state/standing.ts';
import type { State, Tracked } from '../../engine/state/state.ts';
import { effectsOf, type OpenSheet, readAll, sheetsOf } from '../../engine/state/status.ts';
import type { Language } from '../../language/message.ts';
import type { CharacterView, SheetView, TrackedView } from '../api.ts';

/** Which readings and effects a reader may see. */
type MayShow = (item: { readonly open?: boolean }) => boolean;
type SheetViewer = (sheets: readonly OpenSheet[]) => Record<string, SheetView>;

/** Returns the way to view anyone's sheets, in the order that a card draws them. */
export function sheetViewer(rules: Rules, language: Language, mayShow: MayShow): SheetViewer {
  const ordered = inCardOrder(rules.rulebooks);
  const viewers = ordered.map((book) => ({ book, view: viewerOf(book, rules, language, mayShow) }));
  return (sheets) =>
    Object.fromEntries(
      viewers.flatMap(({ book, view }) =>
        sheets.filter((open) => open.book === book).map((open) => [book.name, view(open)]),
      ),
    );
}

/** What is the same on all of a rulebook's sheets is worked out once, since every step views them all. */
function viewerOf(
  book: Rulebook,
  rules: Rules,
  language: Language,
  mayShow: MayShow,
): (open: OpenSheet) => SheetView {
  const { catalog } = rules;
  const origin = rules.isAdded(book) && ({ added: true } as const);
  const only = <Item extends { open?: boolean }>(all: Readonly<Record<string, Item>>): Record<string, Item> =>
    Object.fromEntries(Object.entries(all).filter(([, reading]) => mayShow(reading)));
  const [status, details] = [only(book.status), only(book.details ?? {})];
  const title = catalog.say(`${book.name}.title`, language);
  const gauges = cardOf(book, status, catalog, language);
  return (open) => ({
    ...origin,
    title,
    status: readAll(status, open),
    details: readAll(details, open),
    gauges: gauges(open),
    ...(book.screens?.card && { laidOut: true }),
    effects: sentences(effectsOf(open, catalog).filter(mayShow), catalog, language).flatMap(
      (each) => each.clauses,
    ),
  });
}

function forecastsOf(
  { book, sheet, context }: OpenSheet,
  { catalog }: Rules,
  language: Language,
): CharacterView['forecasts'] {
  return Object.entries(book.forecasts ?? {})
    .filter(([, { when }]) => !context.self.dead && (when?.(sheet, context) ?? true))
    .map(([place]) => {
      const id = `${book.name}.forecast.${place}`;
      const title = catalog.say(catalog.find(id) ? id : `${book.name}.title`, language);
      return { rulebook: book.name, place, title };
    });
}

export function trackedView({ conditions = [], counters = [] }: Tracked): TrackedView {
  return {
    conditions: conditions.map(({ name, unit, left, secret }) => ({ name, unit, left, secret })),
    counters: counters.map(({ name, value, max, secret }) => ({ name, value, max, secret })),
  };
}

export function characterViews(state: State, rules: Rules, language: Language): CharacterView[] {
  const viewSheets = sheetViewer(rules, language, () => true);
  return state.characters.map((character) => {
    const opened = sheetsOf(character, state.scene, rules.rulebooks);
    const { id, name, npc, revealed, killed, notes, attack, sheets } = character;
    return {
      id,
      name,
      npc,
      revealed,
      killed,
      notes,
      attack,
      ...trackedView(character),
      standing: standingOf(character, state.scene, rules.rulebooks),
      sheets: viewSheets(opened),
      stored: sheets,
      offers: offersFor(character, state, rules),
      forecasts: opened.flatMap((open) => forecastsOf(open, rules, language)),
    };
  });
}
