import { type Dice, type Faces, type Roll, thrownDice } from '../dice/dice.ts';
import { type Values, wording } from '../language/message.ts';
import type { Catalog } from './catalog.ts';
import { type Clause, clause } from './explanation.ts';
import type { Character } from './state.ts';

/** Takes down the dice and the explanation of a step as it is played. */
export class Recorder {
  readonly rolls: Roll[] = [];
  readonly clauses: Clause[] = [];
  /** Set while a step ends several days. */
  day: number | undefined;
  readonly #catalog: Catalog;
  readonly #faces: Faces;

  constructor(catalog: Catalog, faces: Faces) {
    this.#catalog = catalog;
    this.#faces = faces;
  }

  dice(character: Character | undefined, owner: string): Dice {
    return thrownDice((die) => {
      const thrown = {
        ...die,
        purpose: `${owner}.${die.purpose}`,
        ...(character && { name: character.name }),
      };
      const result = this.#faces(thrown);
      this.rolls.push({ ...thrown, result });
      return result;
    });
  }

  tell(character: Character | undefined, id: string, values?: Values): void {
    // A rule never sees the face of a check, or its odds could be wrong. Only the explanation does.
    const latest = this.rolls.at(-1);
    const quotesDie = latest && /\{(face|sides)\b/.test(wording(this.#catalog.find(id) ?? '', 'en'));
    this.clauses.push({
      ...clause(
        this.#catalog,
        id,
        quotesDie ? { face: latest.result, sides: latest.sides, ...values } : values,
      ),
      ...(character && { who: character.id, name: character.name }),
      ...(this.day !== undefined && { day: this.day }),
    });
  }
}
