import { isStanding, standingOf } from '../../engine/state/standing.ts';
import type { Character, CharacterId } from '../../engine/state/state.ts';
import { CharacterCodec } from '../explore/character-codec.ts';
import { TupleInterner } from '../explore/interning/tuples.ts';
import { TooLarge } from '../limits.ts';
import type { Question } from '../question/types.ts';

/** A state's code is its id, from 1, above these flags. A fight asks little else of anyone, and so reads no sheet. */
export const PRESENT = 1;
export const STANDING = 2;
export const CAN_ACT = 4;
/** Standing, or down but alive. */
export const HELPABLE = 8;
export const FLAG_BITS = 4;

/** Each character's code, by their place in the state's `characters`. */
export type Codes = Int32Array;

/** The states of all of a question's characters. */
export class InternedCast {
  readonly question: Question;
  readonly all: readonly CharacterStates[];
  readonly #places: ReadonlyMap<CharacterId, number>;

  constructor(question: Question, unlimited: boolean) {
    const { characters } = question.state;
    this.question = question;
    this.all = characters.map((each, place) => new CharacterStates(each, place, question, unlimited));
    this.#places = new Map(characters.map(({ id }, place) => [id, place]));
  }

  statesOf(id: CharacterId): CharacterStates {
    return this.all[this.#places.get(id) as number] as CharacterStates;
  }
}

/** Every state that one character is found in, numbered so that states with one future are one state. */
export class CharacterStates {
  readonly place: number;
  readonly codec: CharacterCodec;
  /** Whether a state that comes again gets its old code. */
  interning = true;
  /** How often a move has been run on the whole character, which is the slow way. */
  wholeRuns = 0;
  private readonly base: Character;
  private readonly tuples = new TupleInterner();
  private readonly parts: Int32Array;
  /** By id: the first that was found in each state, who stands for the rest. */
  private readonly characters: (Character | undefined)[] = [undefined];
  private readonly codes: number[] = [0];
  private readonly unlimited: boolean;

  /** Past one of the solver's limits, states that are `unlimited` are no longer interned, where others are refused. */
  constructor(base: Character, place: number, question: Question, unlimited: boolean) {
    const loaded = Object.entries(base.sheets).filter(([name]) => question.rules.rulebook(name));
    this.place = place;
    this.base = base;
    this.codec = new CharacterCodec({ ...base, sheets: Object.fromEntries(loaded) }, 0, question);
    this.parts = new Int32Array(1 + loaded.length);
    this.unlimited = unlimited;
  }

  get size(): number {
    return this.codes.length;
  }

  codeOf(character: Character): number {
    try {
      if (this.interning) this.codec.encode(character, this.parts);
    } catch (error) {
      if (!(this.unlimited && error instanceof TooLarge)) throw error;
      this.interning = false;
    }
    return (this.interning ? this.known(this.parts) : undefined) ?? this.add(character);
  }

  /** The same from the codec's integers, and back. Both are only for states that are being interned. */
  codeOfParts(parts: Int32Array): number {
    return this.known(parts) ?? this.add(this.decoded(parts));
  }

  partsOf(code: number): Int32Array {
    const { length } = this.parts;
    const start = ((code >> FLAG_BITS) - 1) * length;
    return this.tuples.items.slice(start, start + length);
  }

  characterOf(code: number): Character {
    return this.characters[code >> FLAG_BITS] as Character;
  }

  private known(parts: Int32Array): number | undefined {
    return this.codes[this.tuples.idOf(parts, parts.length) + 1];
  }

  private decoded(parts: Int32Array): Character {
    const character = this.codec.decode(parts);
    return { ...character, sheets: { ...this.base.sheets, ...character.sheets } };
  }

  private add(character: Character): number {
    const { state, rules } = this.codec.question;
    const self = standingOf(character, state.scene, rules.rulebooks);
    const stands = isStanding(self);
    const down = self.unconscious && !self.dead && !self.away;
    const flags =
      PRESENT |
      (stands ? STANDING : 0) |
      (stands && !self.unable ? CAN_ACT : 0) |
      (stands || down ? HELPABLE : 0);
    const code = (this.codes.length << FLAG_BITS) | (self.side === null ? 0 : flags);
    this.codes.push(code);
    this.characters.push(character);
    return code;
  }
}
