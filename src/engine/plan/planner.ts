import { type Dice, thrownDice } from '../../dice/dice.ts';
import { choose } from '../../language/loose.ts';
import type { Values } from '../../language/message.ts';
import { Refusal } from '../../language/refusal.ts';
import { cached, type Data, same } from '../data.ts';
import { REFUSALS } from '../messages/refusals.ts';
import type { Handler, MomentName, Rulebook, Standing } from '../rulebook/definition.ts';
import type { MomentHandler, RulebookSet } from '../rulebook/set.ts';
import { type Form, formOf } from '../schema/form.ts';
import type { Member, PlanningState } from '../state/cast.ts';
import { settingsOf } from '../state/settings.ts';
import { type Encounter, type Scene, TURNS } from '../state/state.ts';
import { movesForOthers, namedOthers } from './others.ts';
import type { CastEdit, Move, OwnMove, Plan, Precondition, SheetMove } from './plan.ts';

export const onStage = (self: Standing): boolean => !self.shelved;

/** The dice for what the rulebook `owner` rolls about nobody in particular. */
export type DiceOf = (owner: string) => Dice;

/** For where no die may fall. `moment` names the place. */
export function noDice(moment: string): Dice {
  return thrownDice(() => {
    throw new Refusal(REFUSALS.diceByHand, { moment });
  });
}

/** Builds the plan of one step. */
export class Planner implements Plan {
  readonly rules: RulebookSet;
  readonly cast: readonly Member[];
  scene: Scene;
  passes = 1;
  editCast?: CastEdit;
  editScene?: Plan['editScene'];
  editState?: Plan['editState'];
  readonly preconditions: Precondition[] = [];
  readonly amounts: Plan['amounts'][number][] = [];
  readonly moves: Move[] = [];
  readonly said: Plan['said'][number][] = [];
  readonly #dice: DiceOf;
  /** All who take a step share these, or a crowd's plan would grow with its square. */
  readonly #others = new Map<object, SheetMove['others']>();

  constructor(rules: RulebookSet, state: PlanningState, dice: DiceOf = () => noDice('keep')) {
    this.#dice = dice;
    this.rules = rules;
    this.scene = state.scene;
    this.cast = state.characters;
  }

  /** Only for steps that declare that they need one. */
  get encounter(): Encounter {
    return this.scene.encounter as Encounter;
  }

  changeEncounter(change: Partial<Encounter>): void {
    this.scene = { ...this.scene, encounter: { ...this.encounter, ...change } };
  }

  /** Sets the encounter at the start of a round. */
  startRound(round: number): void {
    this.changeEncounter({ round, phase: this.rules.phase ?? TURNS, acted: [] });
  }

  side(typed: string): string {
    return choose(typed, this.scene.encounter?.sides ?? [], REFUSALS.unknownSide);
  }

  /** For a step whose result would be untrue if one of the sheets could not answer it. */
  requireRulebooks({ name, sheets }: Member): void {
    const sheet = Object.keys(sheets).find((each) => !this.rules.rulebook(each));
    if (sheet) throw new Refusal(REFUSALS.needsRulebook, { name, sheet });
  }

  say(id: string, values?: Values): void {
    this.said.push({ id: `core.${id}`, values });
  }

  change(member: Member, change: OwnMove['change'], id?: string, values?: Values): void {
    this.moves.push({ who: member.id, change, said: id === undefined ? undefined : [id, values] });
  }

  /** Does a rulebook's work that is for nobody in particular, and returns the input for its rules. */
  prepare(book: Rulebook, handler: Handler<Data>, written: Data): Data {
    const settings = settingsOf(book, this.scene);
    const given = handler.prepare?.(written, settings) ?? written;
    for (const [field, schema] of Object.entries(handler.fields ?? {})) {
      const notation = given[field];
      const { type, labelledAs } = formOf(schema);
      if (typeof notation !== 'string' || type !== 'amount') continue;
      if (this.amounts.some((each) => each.field === field)) continue;
      this.amounts.push({ field, notation, owner: book.name, labelledAs });
    }
    if (handler.keep && this.scene.encounter) {
      const { kept } = this.encounter;
      const next = handler.keep(kept[book.name] ?? book.kept, given, {
        settings,
        dice: this.#dice(book.name),
        side: (typed) => this.side(typed),
        say: (id, values) => this.said.push({ id: `${book.name}.${id}`, values }),
      });
      this.changeEncounter({ kept: { ...kept, [book.name]: next } });
    }
    return given;
  }

  /** Adds a handler's refusal and rules for one character, if they have the sheet. */
  addHandler(
    member: Member,
    book: Rulebook,
    handler: Handler<Data> & Pick<SheetMove, 'unless'>,
    input: Data,
    when?: SheetMove['when'],
  ): void {
    if (!member.sheets[book.name]) return;
    this.#addRefusal(member, book, handler, input, when);
    const others = this.#movesForOthers(book, handler, input);
    for (const rule of [handler.rule].flat())
      this.moves.push({ who: member.id, book, rule, input, when, others, unless: handler.unless });
  }

  #addRefusal(
    member: Member,
    book: Rulebook,
    { refuse }: Pick<Handler<Data>, 'refuse'>,
    input: Data,
    when?: SheetMove['when'],
  ): void {
    if (!refuse) return;
    const settings = settingsOf(book, this.scene);
    this.preconditions.push({
      who: member.id,
      book,
      refuse: (sheet, self) => {
        const said = (!when || when(self)) && refuse(sheet, { settings, self }, input);
        return said ? this.rules.catalog.reason(book.name, said, member.name) : undefined;
      },
    });
  }

  #movesForOthers(book: Rulebook, { others }: Handler<Data>, input: Data): SheetMove['others'] {
    if (!others) return undefined;
    return cached(this.#others, others, () => {
      const named = namedOthers(book, others, input, this.cast);
      for (const member of named ?? []) this.#addRefusal(member, book, others, input);
      return movesForOthers(book, others, input, named, { scene: this.scene, characters: this.cast });
    });
  }

  /** Two rulebooks in play may add one field to a step, since both are given its value, if they declare it alike. */
  handlers(moment: MomentName): MomentHandler[] {
    const handlers = this.rules.handlers(moment);
    const first = new Map<string, { book: Rulebook; form: Form }>();
    for (const { book, handler } of handlers) {
      for (const [name, schema] of Object.entries(handler.fields ?? {})) {
        const form = formOf(schema);
        const earlier = first.get(name) ?? { book, form };
        if (!same(earlier.form, form))
          throw new Refusal(REFUSALS.unlikeFields, { name, first: earlier.book.name, second: book.name });
        first.set(name, earlier);
      }
    }
    return handlers;
  }

  /** Has every sheet of `members` answer a moment: character by character, in the rulebooks' order. */
  moment(name: MomentName, members: readonly Member[], when?: SheetMove['when'], written: Data = {}): void {
    const handlers = this.handlers(name).map(({ book, handler }) => ({
      book,
      handler,
      input: this.prepare(book, handler, written),
    }));
    for (const member of members) {
      for (const { book, handler, input } of handlers) this.addHandler(member, book, handler, input, when);
    }
  }
}
