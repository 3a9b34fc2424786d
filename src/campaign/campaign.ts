import type { Roll } from '../dice/dice.ts';
import { cached } from '../engine/data.ts';
import { type Clause, clause, plainSentence, sentences } from '../engine/explain/explanation.ts';
import { kindOf, type Step, validateStep } from '../engine/plan/step.ts';
import { conditionsHold } from '../engine/play/play.ts';
import type { Rules } from '../engine/rules.ts';
import { findMember } from '../engine/state/cast.ts';
import type { Character, State } from '../engine/state/state.ts';
import { type Status, statusOf } from '../engine/state/status.ts';
import { upgraded } from '../engine/state/upgrade.ts';
import { type Language, translated } from '../language/message.ts';
import { Refusal } from '../language/refusal.ts';
import { applied, changedIds, changesBetween, reversed } from './changes.ts';
import {
  ENTRY_VERSION,
  type Entry,
  type Head,
  type Ledger,
  type LoggedEntry,
  type LogQuery,
} from './ledger.ts';
import { MemoryLedger } from './memory.ts';
import { REFUSALS } from './messages.ts';
import { type DiceOptions, type PlayedSteps, playSteps } from './play-steps.ts';
import { requireOwnData } from './sources.ts';
import { titleOf } from './title.ts';
import { upgradedEntry } from './upgrade.ts';

export interface SubmitOptions extends DiceOptions {
  /** The sender's id for this submission. Sent again, it returns the first result and changes nothing. */
  readonly request?: string;
  /** Refuses the submission unless the log still ends at this entry. */
  readonly ifSeq?: number;
}

export interface Outcome {
  /** Absent when every step was skipped by its `if`, or wrote down what was so already. */
  readonly entry: Entry | undefined;
  readonly rolls: readonly Roll[];
  readonly clauses: readonly Clause[];
  /** The campaign afterwards. */
  readonly state: State;
}

/** A campaign is a log of steps. Every change goes in through `submit`, and each can be undone. */
export class Campaign {
  /** The rules that it was opened with, without those that it holds itself. */
  readonly loaded: Rules;
  readonly ledger: Ledger;
  readonly #current = new WeakMap<State, State>();

  constructor(rules: Rules, ledger: Ledger = new MemoryLedger()) {
    this.loaded = rules;
    this.ledger = ledger;
  }

  /** The rules as they stand. A step, an undo or another program can change them. */
  get rules(): Rules {
    return this.loaded.forScene(this.ledger.head().state.scene);
  }

  get state(): State {
    return this.#stateAt(this.ledger.head());
  }

  /** Takes a step, or several as one entry with one undo. A `Refusal` leaves the campaign as it was. */
  submit(steps: Step | readonly Step[], options: SubmitOptions = {}): Outcome {
    const list = listOf(steps);
    return this.ledger.transaction(() => {
      const head = this.ledger.head();
      const repeat = options.request === undefined ? undefined : this.ledger.entryFor(options.request);
      if (repeat) return this.#outcome(upgradedEntry(repeat, this.loaded), head);
      if (options.ifSeq !== undefined && options.ifSeq !== head.seq) throw new Refusal(REFUSALS.stale);

      const state = this.#stateAt(head);
      const kind = list.length === 1 && kindOf(list[0], this.rules, state).id;
      if (kind === 'undo' || kind === 'redo') {
        const step = validateStep(list[0], this.rules, state);
        if (conditionsHold(step, state, this.rules)) return this.#undoOrRedo(kind, head, options);
      }

      const { state: after, lastId, ...played } = this.preview(steps, options);
      if (played.steps.length === 0) return { entry: undefined, rolls: [], clauses: played.clauses, state };
      // Measured from the stored state, so that an undo also takes back any upgrade of a sheet.
      const changes = changesBetween(head.state, after);
      const entry = { kind: 'step', ...played, changes, ...(head.undo && { below: head.undo }) } as const;
      return this.#append(entry, head, { undo: head.seq + 1, lastId, state: after }, options);
    });
  }

  /** Plays steps without keeping them. */
  preview(steps: Step | readonly Step[], options: DiceOptions = {}): PlayedSteps {
    const head = this.ledger.head();
    return playSteps(
      listOf(steps),
      { state: this.#stateAt(head), lastId: head.lastId },
      this.loaded,
      options,
    );
  }

  undo(): Outcome {
    return this.submit({ do: 'undo' });
  }

  redo(): Outcome {
    return this.submit({ do: 'redo' });
  }

  /** The step that an undo would take back, or that a redo would restore. */
  nextTo(kind: 'undo' | 'redo'): LoggedEntry | undefined {
    const seq = this.ledger.head()[kind];
    if (seq === undefined) return undefined;
    return this.#entry(kind === 'undo' ? seq : (this.#entry(seq).target ?? 0));
  }

  character(name: string): Character {
    return findMember(name, this.state.characters);
  }

  /** Everyone's status, by name. */
  status(): Record<string, Status> {
    const { scene, characters } = this.state;
    const { rulebooks } = this.loaded.forScene(scene);
    return Object.fromEntries(characters.map((each) => [each.name, statusOf(each, scene, rulebooks)]));
  }

  log(query: LogQuery = {}): LoggedEntry[] {
    return this.ledger.entries(query).map((entry) => upgradedEntry(entry, this.loaded));
  }

  entry(seq: number): LoggedEntry | undefined {
    const entry = this.ledger.entry(seq);
    return entry && upgradedEntry(entry, this.loaded);
  }

  /** An outcome or an entry in words, a sentence for each character. */
  explain(
    { clauses }: { readonly clauses: readonly Clause[] },
    language: Language = 'en',
    { catalog } = this.rules,
  ): string[] {
    return sentences(clauses, catalog, language).map((sentence) =>
      plainSentence(sentence, catalog, language),
    );
  }

  /** Undo and redo replay stored changes. They run no rule, since the rules may have changed meanwhile. */
  #undoOrRedo(kind: 'undo' | 'redo', head: Head, options: SubmitOptions): Outcome {
    const step = this.nextTo(kind);
    if (!step) throw new Refusal(kind === 'undo' ? REFUSALS.nothingToUndo : REFUSALS.nothingToRedo);
    const undoing = kind === 'undo';
    const changes = undoing ? reversed(step.changes) : step.changes;
    const what = translated((language) => titleOf(step, this.rules, language));
    const clauses = [clause(this.rules.catalog, undoing ? 'core.undone' : 'core.redone', { what })];
    const stacked = { target: step.seq, ...(undoing && head.redo && { below: head.redo }) };
    const entry = { kind, steps: [{ do: kind }], rolls: [], clauses, changes, ...stacked };

    const [undo, redo] = undoing ? [step.below, head.seq + 1] : [step.seq, this.#entry(head.redo ?? 0).below];
    const pointers = { ...(undo && { undo }), ...(redo && { redo }) };
    const state = applied(head.state, changes);
    return this.#append(entry, head, { ...pointers, lastId: head.lastId, state }, options);
  }

  #append(
    made: Omit<Entry, 'seq' | 'at' | 'day' | 'session' | 'who'>,
    from: Head,
    to: Omit<Head, 'seq'>,
    { request }: SubmitOptions,
  ): Outcome {
    const seq = from.seq + 1;
    const { day, session } = from.state.scene;
    const who = [
      ...new Set([...changedIds(made.changes), ...made.clauses.flatMap((each) => each.who ?? [])]),
    ];
    const entry = {
      version: ENTRY_VERSION,
      seq,
      ...(request !== undefined && { request }),
      at: new Date().toISOString(),
      day,
      session,
      ...made,
      who,
    };
    const head = { seq, ...to };
    this.ledger.append(entry, head);
    return this.#outcome(entry, head);
  }

  #outcome(entry: Entry, head: Head): Outcome {
    return { entry, rolls: entry.rolls, clauses: entry.clauses, state: this.#stateAt(head) };
  }

  #entry(seq: number): LoggedEntry {
    const entry = this.entry(seq);
    if (!entry) throw new Refusal(REFUSALS.brokenLog, { seq });
    return entry;
  }

  #stateAt({ state }: Head): State {
    return cached(this.#current, state, () => {
      const rules = this.loaded.forScene(state.scene);
      requireOwnData(rules, state);
      return upgraded(state, rules.rulebooks);
    });
  }
}

function listOf(steps: Step | readonly Step[]): readonly unknown[] {
  const list = [steps].flat();
  if (list.length === 0) throw new Refusal(REFUSALS.noSteps);
  return list;
}
