import type { Campaign } from '../../campaign/campaign.ts';
import type { Entry } from '../../campaign/ledger.ts';
import { titleOf } from '../../campaign/title.ts';
import { mapValues } from '../../engine/data.ts';
import { sentences } from '../../engine/explain/explanation.ts';
import { STORED_REFUSALS } from '../../engine/messages/stored.ts';
import { causeOf } from '../../engine/rulebook/misuse.ts';
import { hiddenThings } from '../../engine/rulebook/parts/validate-screens.ts';
import { countsDays } from '../../engine/rulebook/set.ts';
import type { Rules } from '../../engine/rules.ts';
import { chosenFor } from '../../engine/state/link-choices.ts';
import { settingsOf } from '../../engine/state/settings.ts';
import type { Scene } from '../../engine/state/state.ts';
import { nextTurn, turnOrder } from '../../engine/state/turn-order.ts';
import { format, type Language } from '../../language/message.ts';
import { Refusal } from '../../language/refusal.ts';
import type { EntryView, LinkView, SecretView, TableView } from '../api.ts';
import { ownRulesOf } from './declarations.ts';
import { characterViews } from './sheets.ts';

export const UNLISTED = {
  en: 'Its secrets cannot be listed ({at}): {cause}',
  it: 'Impossibile elencarne i segreti ({at}): {cause}',
};

export function entryView(
  entry: Entry & { readonly undone?: boolean },
  rules: Rules,
  language: Language,
): EntryView {
  const { seq, kind, at, day, session, who, undone = false } = entry;
  const title = titleOf(entry, rules, language);
  const steps = entry.steps.map((step) => step.do);
  const told = sentences(entry.clauses, rules.catalog, language);
  return { seq, kind, at, day, session, title, steps, who, sentences: told, undone };
}

/** The links that could act in this campaign, and any that is on, so that it can be switched off. */
function linkViews(rules: Rules, scene: Scene, inUse: readonly string[]): LinkView[] {
  const on = rules.linksOn(scene);
  return rules.links
    .filter(({ always }) => !always)
    .filter(
      (link) => on.includes(link) || (link.joins?.every((name) => inUse.includes(name)) ?? inUse.length > 1),
    )
    .map((link) => ({ name: link.name, on: on.includes(link), chosen: chosenFor(link, scene, rules) }));
}

/** A rulebook's fault stands in the place of its secrets, so that the rest of the table can be played. */
function secretViews({ played, catalog }: Rules, { encounter }: Scene, language: Language): SecretView[] {
  return played.flatMap(({ name: owner, screens, kept, actions }): SecretView[] => {
    if (!encounter || !screens?.secrets) return [];
    try {
      const secrets = screens.secrets(encounter.kept[owner] ?? kept) ?? [];
      hiddenThings(secrets);
      return secrets.map(({ name, about, reveal }) => {
        const [id, values] = typeof about === 'string' ? [about] : about;
        return {
          name: catalog.word(name, language),
          about: catalog.say(`${owner}.${id}`, language, values),
          reveal: reveal.do in actions ? { ...reveal, do: `${owner}.${reveal.do}` } : reveal,
        };
      });
    } catch (error) {
      const at = ['screens.secrets', ...(error instanceof Refusal ? error.path : [])].join('.');
      const about = format(UNLISTED, language, { at, cause: causeOf(error) });
      return [{ name: catalog.say(`${owner}.title`, language), about, reveal: null }];
    }
  });
}

export function tableView(
  campaign: Campaign,
  language: Language,
): Omit<TableView, 'pending' | 'backupFault' | 'archived' | 'unsaved'> {
  // The number is read first: if another program writes meanwhile, the view counts as stale and is sent again.
  const { seq } = campaign.ledger.head();
  const { state } = campaign;
  const rules = campaign.loaded.forScene(state.scene).forCampaign(state);
  const { title, day, hour = 0, session, encounter, settings, namesUsed } = state.scene;
  const rulebooks = rules.played.map(({ name }) => name);
  const turns = turnOrder(state, rules);
  const units = state.characters.flatMap(({ conditions = [] }) => conditions.map(({ unit }) => unit));
  const latest = campaign.entry(seq);
  const nextTo = (kind: 'undo' | 'redo'): TableView['undo'] => {
    const entry = campaign.nextTo(kind);
    return entry ? { seq: entry.seq, title: titleOf(entry, rules, language) } : null;
  };
  return {
    seq,
    title,
    day,
    countsDays:
      countsDays(rules.played, state.scene) || hour > 0 || units.includes('days') || units.includes('hours'),
    countsHours: rules.played.some(({ moments }) => moments?.hoursPass) || units.includes('hours'),
    hour,
    namesUsed: { conditions: [], counters: [], ...namesUsed },
    dayKinds: rules.dayKinds,
    session,
    rulebooks,
    ownRules: ownRulesOf(state.scene),
    unplayable: [...rules.unplayable].map(([name, refusal]) =>
      format(STORED_REFUSALS.unplayable, language, { name, cause: causeOf(refusal) }),
    ),
    missing: rules.missing(state),
    settings: Object.fromEntries(rules.rulebooks.map((book) => [book.name, settingsOf(book, state.scene)])),
    links: linkViews(rules, state.scene, rulebooks),
    changedSettings: mapValues(settings, (set) => Object.keys(set)),
    characters: characterViews(state, rules, language),
    encounter,
    secrets: secretViews(rules, state.scene, language),
    turns,
    nextTurn: nextTurn(state, rules, turns) ?? null,
    latest: latest ? entryView(latest, rules, language) : null,
    undo: nextTo('undo'),
    redo: nextTo('redo'),
  };
}
