import type { Subject } from '../engine/condition.ts';
import type { Data } from '../engine/data.ts';
import type { Rulebook, Scalar, Standing } from '../engine/rulebook.ts';
import { settingsOf } from '../engine/settings.ts';
import { standingOf } from '../engine/standing.ts';
import type { Character, Scene } from '../engine/state.ts';
import { Refusal } from '../language/refusal.ts';
import { REFUSALS } from './messages.ts';
import { SheetPool } from './pool.ts';
import type { Question } from './question.ts';

type Presence = Pick<Character, 'killed' | 'shelved' | 'side'>;

/** A sheet's place in a state. */
export interface Slot {
  readonly index: number;
  readonly pool: SheetPool;
}

/** Standings by presence, then by each sheet's conditions in turn. */
interface Branching {
  readonly next: (Branching | undefined)[];
  standing?: Standing;
}

/** One character's part of a state: an integer for what the engine knows of them, then one for each sheet. */
export class Actor {
  readonly slots: readonly Slot[];
  private readonly base: Character;
  private readonly at: number;
  private readonly rulebooks: readonly Rulebook[];
  private readonly presences: Presence[] = [];
  private readonly standings: Branching = { next: [] };

  /** `at` is the first of the character's places in a state. */
  constructor(base: Character, at: number, { rules, state, named }: Question) {
    this.base = base;
    this.at = at;
    this.rulebooks = rules.rulebooks;
    const self = standingOf(base, state.scene, rules.rulebooks);
    this.slots = Object.keys(base.sheets).map((sheet, index) => {
      const book = rules.rulebook(sheet);
      if (!book) throw new Refusal(REFUSALS.missingRulebook, { name: base.name, sheet });
      const readings = named.flatMap(({ who, field }) =>
        who === base.id && field.book === book ? [field.reading] : [],
      );
      const pool = new SheetPool(book, [...new Set(readings)], {
        settings: settingsOf(book, state.scene),
        self,
      });
      return { index: at + 1 + index, pool };
    });
  }

  slotOf(book: Rulebook): Slot {
    return this.slots.find(({ pool }) => pool.book === book) as Slot;
  }

  write(character: Character, state: Int32Array): void {
    const { killed, shelved, side } = character;
    const known = this.presences.findIndex(
      (each) => each.killed === killed && each.shelved === shelved && each.side === side,
    );
    state[this.at] = known >= 0 ? known : this.presences.push({ killed, shelved, side }) - 1;
    for (const { index, pool } of this.slots)
      state[index] = pool.idOf(character.sheets[pool.book.name] as Data);
  }

  character(state: Int32Array): Character {
    const sheets: Record<string, Data> = {};
    for (const { index, pool } of this.slots)
      sheets[pool.book.name] = pool.sheets[state[index] as number] as Data;
    return { ...this.base, ...this.presences[state[this.at] as number], sheets };
  }

  /** Equal standings are the same object, so they can key a memo. */
  standing(state: Int32Array, scene: Scene): Standing {
    let node = descend(
      this.standings,
      2 * (state[this.at] as number) + (scene.encounter?.kind === 'battle' ? 1 : 0),
    );
    for (const { index, pool } of this.slots)
      node = descend(node, pool.conditions[state[index] as number] as number);
    node.standing ??= standingOf(this.character(state), scene, this.rulebooks);
    return node.standing;
  }

  /** Reads one field of this character's status off states in `scene`. */
  reader({ field }: Subject, scene: Scene): (state: Int32Array) => Scalar {
    if (!field.book) return (state) => this.standing(state, scene).dead;
    const { index, pool } = this.slotOf(field.book);
    const settings = settingsOf(field.book, scene);
    return (state) =>
      field.reading.read(pool.sheets[state[index] as number] as Data, {
        settings,
        self: this.standing(state, scene),
      });
  }
}

function descend(node: Branching, index: number): Branching {
  node.next[index] ??= { next: [] };
  return node.next[index];
}
