/** The one way out to the players. Everything here is picked by name: nothing is copied whole and then trimmed. */
import type { Campaign } from '../../campaign/campaign.ts';
import { type Sentence, sentences } from '../../engine/explain/explanation.ts';
import { countsDays } from '../../engine/rulebook/set.ts';
import type { Rules } from '../../engine/rules.ts';
import { inSight, isKnown, standingOf } from '../../engine/state/standing.ts';
import type { Character, CharacterId, Scene, State } from '../../engine/state/state.ts';
import { sheetsOf } from '../../engine/state/status.ts';
import { withoutSecrets } from '../../engine/state/tracked.ts';
import { turnOrder } from '../../engine/state/turn-order.ts';
import type { Language } from '../../language/message.ts';
import { sheetViewer, trackedView } from '../views/sheets.ts';
import type { CharacterSummary, PlayerView, SeenCharacter, SeenEncounter, SeenStep } from './api.ts';

/** Counted in steps that players may read, so that no number of secret ones pushes any out. */
const RECENT_STEPS = 60;
const STEPS_SHOWN = 15;
const SENTENCES_SHOWN = 40;
/** The first that holds is the one that is told. */
const CONDITIONS = ['dead', 'away', 'shelved', 'unconscious', 'unable'] as const;

/** The characters of a link, or null for the table's screen. */
type Viewer = readonly CharacterId[] | null;

/** Reads the campaign once, and returns the way to each viewer's view of it. */
export function playerViews(campaign: Campaign, language: Language): (viewer: Viewer) => PlayerView {
  const { state } = campaign;
  // From this state, since another program may change the rules between two readings.
  const rules = campaign.loaded.forScene(state.scene);
  const known = state.characters.filter(isKnown);
  const { session } = state.scene;
  // A sheet of someone unseen must not bring the day into view.
  const played = rules.inUse({ ...state, characters: known });
  const day = countsDays(played, state.scene) ? state.scene.day : null;
  const see = characterViewer(state.scene, rules, language);
  // An NPC's place among the party would tell when the GM first wrote them down.
  const cast = [
    ...known.filter(({ npc }) => !npc),
    ...known.filter(({ npc }) => npc).sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true })),
  ].map((character) => ({ id: character.id, ...see(character) }));
  const encounter = seenEncounter(state, rules);
  const recent = recentSteps(campaign, new Set(known.map(({ id }) => id)), language);

  return (viewer) => {
    const inFull = ({ id, summary: { npc, condition } }: (typeof cast)[number]): boolean =>
      viewer ? viewer.includes(id) : !npc && !['dead', 'away', 'shelved'].includes(condition);
    return {
      screen: viewer === null,
      day,
      session,
      encounter,
      characters: cast.filter(inFull).map(({ full }) => full),
      others: cast.filter((each) => !inFull(each)).map(({ summary }) => summary),
      history: historyFor(viewer, recent),
    };
  };
}

/** Returns the way to see a character: in brief, and in full as their own player does. */
export function characterViewer(
  scene: Scene,
  rules: Rules,
  language: Language,
): (character: Character) => { summary: CharacterSummary; full: SeenCharacter } {
  const { catalog, rulebooks } = rules;
  const viewSheets = sheetViewer(rules, language, ({ open }) => open === true);
  return (character) => {
    // Someone who is away is shown as last seen, wherever the GM has put them since.
    const shown = character.lastSeen
      ? { ...character, ...character.lastSeen, shelved: false, side: null }
      : character;
    const sheets = viewSheets(sheetsOf(shown, scene, rulebooks));
    const standing = standingOf(shown, scene, rulebooks);
    const summary: CharacterSummary = {
      name: shown.name,
      npc: shown.npc,
      condition: CONDITIONS.find((condition) => standing[condition]) ?? 'able',
      side: shown.side === null ? null : catalog.word(shown.side, language),
      effects: Object.values(sheets).flatMap(({ effects }) => effects),
      ...trackedView(withoutSecrets(character.lastSeen ?? character)),
    };
    // Not the whole dictionary, which may hold the words for secrets too.
    const words = textsIn(Object.values(sheets).map(({ status, details }) => [status, details]))
      .map((text) => [text, catalog.word(text, language)])
      .filter(([text, word]) => text !== word);
    return { summary, full: { ...summary, sheets, words: Object.fromEntries(words) } };
  };
}

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

function seenEncounter(state: State, rules: Rules): SeenEncounter | null {
  const { encounter } = state.scene;
  if (!encounter) return null;
  const present = state.characters.filter((character) => inSight(character) && character.side !== null);
  const names = new Map<unknown, string>(present.map(({ id, name }) => [id, name]));
  return {
    kind: encounter.kind,
    round: encounter.round,
    order: turnOrder(state, rules).flatMap(({ combatant, dead }) => (!dead && names.get(combatant)) || []),
    turn: names.get(encounter.acting) ?? null,
  };
}

interface RecentStep {
  readonly day: number;
  readonly told: readonly Sentence[];
}

/** The newest first. A step that was undone is simply gone, and an undo is never told. */
function recentSteps(campaign: Campaign, known: ReadonlySet<CharacterId>, language: Language): RecentStep[] {
  const { catalog } = campaign.rules;
  return campaign
    .log({ open: true, limit: RECENT_STEPS })
    .reverse()
    .map(({ day, clauses }) => {
      const open = clauses.filter(({ open, who }) => open && (who === undefined || known.has(who)));
      return { day, told: sentences(open, catalog, language) };
    });
}

/** A player reads what happened to the scene and to their own characters; the table's screen tells of everyone. */
function historyFor(viewer: Viewer, recent: readonly RecentStep[]): SeenStep[] {
  const history: SeenStep[] = [];
  for (const { day, told } of recent) {
    if (history.length === STEPS_SHOWN) break;
    const theirs = told.filter(({ who }) => !viewer || who === undefined || viewer.includes(who));
    // Of a long stretch of days, how it began, who died and how it ended.
    const kept = theirs.filter(
      ({ death }, line) => line === 0 || death || line > theirs.length - SENTENCES_SHOWN,
    );
    if (kept.length > 0)
      history.push({
        day,
        sentences: kept.map(({ name, day, death, clauses }) => ({ name, day, death, clauses })),
      });
  }
  return history;
}
