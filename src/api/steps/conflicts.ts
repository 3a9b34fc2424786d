import type { Campaign } from '../../campaign/campaign.ts';
import { applied, byId, reversed } from '../../campaign/changes.ts';
import type { Entry } from '../../campaign/ledger.ts';
import { type PlayedSteps, playSteps } from '../../campaign/play-steps.ts';
import { seededFaces } from '../../dice/random.ts';
import { type Data, same, valueAt } from '../../engine/data.ts';
import { type Step, validateStep } from '../../engine/plan/step.ts';
import type { Rules } from '../../engine/rules.ts';
import { settingsOf } from '../../engine/state/settings.ts';
import type { Character, State } from '../../engine/state/state.ts';
import { upgraded } from '../../engine/state/upgrade.ts';
import { bare } from '../../language/loose.ts';
import type { Translated } from '../../language/message.ts';
import { type Path, unlessRefused } from '../../language/refusal.ts';
import type { Conflict, EntryRef, Submission } from './api.ts';
import { overlap, savedAt } from './saved.ts';

/** A form that is older than this many entries is not compared with them. */
const MOST_COMPARED = 2000;

export interface HeldBack {
  readonly kind: Conflict['kind'];
  readonly entries: readonly Entry[];
  readonly saved?: readonly Translated[];
}

/** A state in the shape that a change's path follows, with the defaults, which are not stored but can be written over. */
function settled({ scene, characters }: State, loaded: Rules): Data {
  const { configurables } = loaded.forScene(scene);
  const settings = Object.fromEntries(
    configurables.map((owner) => [owner.name, { ...settingsOf(owner, scene), standIns: undefined }]),
  );
  // A list of the names used is only added to, whatever that does to their places in it.
  return byId({
    scene: { ...scene, settings, namesUsed: undefined },
    characters: characters.map(keyedByName),
  });
}

/** Conditions and counters move up and down their lists as others come and go, so they are compared by name. */
function keyedByName(character: Character): Character {
  const keyed = (items: readonly { readonly name: string }[] = []): never =>
    Object.fromEntries(items.map((each) => [bare(each.name), each])) as never;
  return { ...character, conditions: keyed(character.conditions), counters: keyed(character.counters) };
}

/** Whether an entry changed what `settled` has at `place`. */
function wrote({ changes }: Entry, place: Path): boolean {
  const keyed = place[0] === 'characters' && (place[2] === 'conditions' || place[2] === 'counters');
  return changes.some(({ path }) => overlap(path, keyed ? place.slice(0, 3) : place));
}

const holdsValues = (value: unknown): value is object => typeof value === 'object' && value !== null;

/**
 * Where a step overwrites: the value has changed from `then` to `now`, and the step replaces it with the same
 * thing whichever it starts from. A second hit adds to the first, so it overwrites nothing.
 */
function overwritten(values: readonly unknown[], path: Path = []): Path[] {
  const [then, now, afterThen, afterNow] = values;
  if (same(then, now) || same(now, afterNow)) return [];
  if (!holdsValues(now) || !holdsValues(afterNow)) return same(afterThen, afterNow) ? [path] : [];
  return Object.keys({ ...now, ...afterNow }).flatMap((key) =>
    overwritten(
      values.map((value) => valueAt(value, [key])),
      [...path, key],
    ),
  );
}

/** Whether an entry was made by these steps, of which it keeps only those whose conditions held. */
export function madeBy(entry: Entry, steps: readonly Step[], { rules, state }: Campaign): boolean {
  let kept = 0;
  for (const step of steps) {
    // Its rulebook may have changed since, and no longer know it.
    const { written = step, conditions = [] } = unlessRefused(() => validateStep(step, rules, state)) ?? {};
    if (same(written, entry.steps[kept])) kept++;
    else if (conditions.length === 0) return false;
  }
  return kept === entry.steps.length;
}

/** The entries, made since the form was opened, that its steps would overwrite or repeat. */
export function conflictOf(
  campaign: Campaign,
  submission: Pick<Submission, 'steps' | 'since' | 'overruled'>,
): HeldBack | undefined {
  const { steps, since, overruled = [] } = submission;
  if (!since) return undefined;
  const { ledger, loaded } = campaign;
  const head = ledger.head();
  const rewound = since.seq > 0 && ledger.entry(since.seq)?.at !== since.at;
  if (rewound || head.seq - since.seq > MOST_COMPARED)
    return { kind: 'unknown', entries: ledger.entries({ limit: 1 }) };
  if (head.seq === since.seq) return undefined;

  const later = ledger.entries({ after: since.seq });
  const found = (entries: readonly (Entry | undefined)[]): HeldBack | undefined => {
    const shown = ({ seq, at }: EntryRef): boolean =>
      overruled.some((mark) => mark.seq === seq && mark.at === at);
    const unseen = later.filter((entry) => entries.includes(entry) && !shown(entry));
    return unseen.length > 0 ? { kind: 'changed', entries: unseen } : undefined;
  };
  // Any later entry changes what these two would take back or restore.
  if (steps.some((step) => step.do === 'undo' || step.do === 'redo')) return found([later.at(-1)]);

  const play = (state: State): PlayedSteps =>
    playSteps(steps, { state, lastId: head.lastId }, loaded, { faces: seededFaces(0) });
  const now = campaign.state;
  const trial = play(now);

  const stored = applied(head.state, reversed(later.flatMap(({ changes }) => changes)));
  const then = upgraded(stored, loaded.forScene(stored.scene).rulebooks);
  // If the steps were impossible then, whatever they write over counts.
  const afterThen = unlessRefused(() => play(then).state) ?? trial.state;
  const places = overwritten([then, now, afterThen, trial.state].map((state) => settled(state, loaded)));
  const conflict = found([
    later.findLast((entry) => !entry.undone && madeBy(entry, steps, campaign)),
    ...places.map((place) => later.findLast((entry) => wrote(entry, place))),
  ]);
  return conflict && { ...conflict, saved: savedAt(places, then, now, campaign.rules) };
}
