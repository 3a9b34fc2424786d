import { applied, changedIds, reversed } from '../../campaign/changes.ts';
import { EMPTY_HEAD, type Entry, type Head } from '../../campaign/ledger.ts';
import { same } from '../../engine/data.ts';
import { describeThrow } from '../../engine/explain/explanation.ts';
import { causeOf } from '../../engine/rulebook/misuse.ts';
import type { Rules } from '../../engine/rules.ts';
import { verify } from '../../engine/schema/read.ts';
import type { State } from '../../engine/state/state.ts';
import { LANGUAGES } from '../../language/message.ts';
import { Refusal } from '../../language/refusal.ts';
import { REFUSALS } from './messages.ts';
import { ENTRY } from './shape.ts';
import { requirePlain, requireSound, requireThat } from './sound.ts';

/** The head that a log leads to, found from its stored changes without running a rule. Any fault refuses it all. */
export function replay(entries: readonly unknown[], rules: Rules): Head {
  const requests = new Set<string>();
  const purposes = new Set<string>();
  let head = EMPTY_HEAD;
  for (const written of entries) {
    try {
      // A request id is whatever its sender chose, and is never shown.
      requirePlain({ ...(written as object), request: undefined });
      verify(ENTRY, written, 'entries');
      const entry = written as Entry;
      const { request, rolls, who } = entry;
      requireThat(entry.seq === head.seq + 1, 'seq');
      requireThat(request === undefined || !requests.has(request), 'request');
      if (request !== undefined) requests.add(request);
      requireThat(new Set([...who, ...changedIds(entry.changes)]).size === who.length, 'who');
      requireThat(new Set(who).size === who.length, 'who');
      const { catalog } = rules.forScene(head.state.scene);
      for (const roll of rolls.filter(({ purpose }) => !purposes.has(purpose))) {
        attempt('rolls', () => LANGUAGES.map((language) => describeThrow(roll, catalog, language)));
        purposes.add(roll.purpose);
      }

      const pointers = pointersAfter(entry, head, entries as readonly Entry[]);
      const state = attempt('changes', () => stateAfter(entry, head.state, rules));
      const lastId = who.reduce((a, b) => Math.max(a, b), head.lastId);
      head = { seq: entry.seq, ...pointers, lastId, state };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      throw new Refusal(REFUSALS.entry, { seq: head.seq + 1, cause: causeOf(error) });
    }
  }
  return head;
}

/** Runs code that trusts its input on input that has not earned it. */
function attempt<T>(part: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(REFUSALS.misfit, { part });
  }
}

function stateAfter({ changes }: Entry, before: State, rules: Rules): State {
  const state = applied(before, changes);
  requireSound(state, before, rules);
  requireThat(same(applied(state, reversed(changes)), before), 'changes');
  // An id that is not its character's key would have later changes land on somebody else.
  requireThat(
    state.characters.every(({ id }, index) => id > (state.characters[index - 1]?.id ?? 0)) &&
      changes.every(({ path, after }) => path[0] !== 'characters' || isOwnId(path, after)),
    'id',
  );
  return state;
}

function isOwnId([, key, field]: Entry['changes'][number]['path'], after: unknown): boolean {
  if (field !== undefined) return field !== 'id';
  return after === undefined || (after as { id: unknown }).id === Number(key);
}

/** Where undo and redo point after an entry, which must itself follow from where they pointed before. */
function pointersAfter(entry: Entry, head: Head, log: readonly Entry[]): Pick<Head, 'undo' | 'redo'> {
  const { kind, seq, target, below, changes } = entry;
  const at = (number: number | undefined): Entry | undefined => log[(number ?? 0) - 1];
  if (kind === 'step') {
    requireThat(target === undefined, 'target');
    requireThat(below === head.undo, 'below');
    return { undo: seq };
  }
  const step = at(kind === 'undo' ? head.undo : at(head.redo)?.target);
  requireThat(step && step.seq === target, 'target');
  requireThat(below === (kind === 'undo' ? head.redo : undefined), 'below');
  requireThat(same(changes, kind === 'undo' ? reversed(step.changes) : step.changes), 'changes');
  return kind === 'undo' ? { undo: step.below, redo: seq } : { undo: step.seq, redo: at(head.redo)?.below };
}
