import { type Dice, type Faces, type Roll, type Throw, thrownDice } from '../../dice/dice.ts';
import { printedOn } from '../../dice/expression.ts';
import { sidesOf } from '../../dice/given.ts';
import { translated, type Values, wording } from '../../language/message.ts';
import { Refusal } from '../../language/refusal.ts';
import type { Catalog } from '../explain/catalog.ts';
import { type Clause, clause, describeThrow } from '../explain/explanation.ts';
import { describeFallen } from '../explain/fallen-dice.ts';
import { REFUSALS } from '../messages/refusals.ts';
import type { CharacterId } from '../state/state.ts';

/** For one step: far past any evening's needs. It stops a rule that would roll for ever. */
export const MOST_ROLLS = 100_000;

/** Of one step's explanation. It stops a rule from filling the log. */
const LONGEST_EXPLANATION = 10_000_000;

/** A character, or a foe who has only a name. */
export interface Someone {
  readonly name: string;
  readonly id?: CharacterId;
}

/** Takes down the dice and the explanation of a step as it is played. */
export class Recorder {
  readonly rolls: Roll[] = [];
  readonly clauses: Clause[] = [];
  /** Set while a step ends several days. */
  day: number | undefined;
  readonly #catalog: Catalog;
  readonly #faces: Faces;
  #told = 0;

  constructor(catalog: Catalog, faces: Faces) {
    this.#catalog = catalog;
    this.#faces = faces;
  }

  readonly dice = (character: Someone | undefined, owner: string): Dice =>
    thrownDice(
      (die) =>
        this.#throw({
          ...die,
          purpose: `${owner}.${die.purpose}`,
          ...(character && { name: character.name }),
        }),
      (notation, total, dice, purpose) => {
        if (dice.length === 0) return;
        const [own, values] = [
          `${owner}.${purpose}.rolled`,
          { notation, faces: describeFallen(dice, this.#catalog), total },
        ];
        if (this.#catalog.find(own))
          this.tell(character, own, { ...values, several: !/^1?d\d+$/.test(notation) });
        else this.tell(character, 'core.amount', values);
      },
    );

  readonly tell = (character: Someone | undefined, id: string, values?: Values): void => {
    // A rule never sees the face of a check, or its odds could be wrong. Only the explanation does.
    const latest = this.rolls.at(-1);
    const quotesDie = latest && /\{(face|sides)\b/.test(wording(this.#catalog.find(id) ?? '', 'en'));
    const die = quotesDie && { face: latest.result, sides: sidesOf(latest) };
    const said = clause(this.#catalog, id, { ...die, ...values });
    this.#told += said.text.length + id.length;
    if (this.#told > LONGEST_EXPLANATION)
      throw new Refusal(REFUSALS.tooMuchTold, { most: LONGEST_EXPLANATION });
    this.clauses.push({
      ...said,
      ...(character?.id !== undefined && { who: character.id }),
      ...(character && { name: character.name }),
      ...(this.day !== undefined && { day: this.day }),
    });
  };

  #throw(die: Throw): number {
    if (this.rolls.length === MOST_ROLLS) {
      const roll = translated((language) => describeThrow(die, this.#catalog, language));
      throw new Refusal(REFUSALS.tooManyRolls, { most: MOST_ROLLS, roll });
    }
    const face = this.#faces(die);
    this.rolls.push({ ...die, result: printedOn(die, face) });
    return face;
  }
}
