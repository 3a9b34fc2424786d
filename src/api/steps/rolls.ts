import type { Campaign } from '../../campaign/campaign.ts';
import type { Entry } from '../../campaign/ledger.ts';
import { titleOf } from '../../campaign/title.ts';
import type { Faces, Throw } from '../../dice/dice.ts';
import { DieNeeded, fallingAgain } from '../../dice/given.ts';
import { same } from '../../engine/data.ts';
import { type Clause, describeThrow, sentences, tableFaces } from '../../engine/explain/explanation.ts';
import { type Choice, ChoiceNeeded, type Chooser, givenAnswers } from '../../engine/play/choices.ts';
import type { Option } from '../../engine/rulebook/choice.ts';
import { format, type Language } from '../../language/message.ts';
import { Refusal, unlessRefused } from '../../language/refusal.ts';
import type { RollView } from '../api.ts';
import { REFUSALS } from '../messages.ts';
import type { StoredCampaign } from '../store/file.ts';
import type { RollRequest, Submission } from './api.ts';
import { conflictOf } from './conflicts.ts';

/** Past this many, the oldest is given up. */
const MOST_WAITING = 20;
/** Every view compares a roll with the entries made since, so one that is left waiting lapses after this many. */
const MOST_PASSING = 100;

/** Steps, with what the table has given them so far. */
interface Attempt extends Pick<Submission, 'request' | 'steps' | 'device' | 'dice'> {
  readonly answers?: readonly Option[];
  /** scarbook rolls the dice. Those that fell before a choice are kept, so that answering it rolls none again. */
  readonly rolled?: boolean;
}

interface PendingRoll extends Attempt, Pick<Submission, 'since'> {
  readonly device: string;
  readonly dice: readonly number[];
  /** The die or the choice that each face and answer was for, and then the one that is needed. */
  readonly asked: readonly (Throw | Choice)[];
}

const isChoice = (asked: Throw | Choice): asked is Choice => 'question' in asked;
const isWaiting = (error: unknown): boolean => error instanceof DieNeeded || error instanceof ChoiceNeeded;

type Store = Pick<StoredCampaign, 'aside' | 'setAside' | 'head' | 'entry' | 'entryFor'>;

/** The steps that wait for the table's dice or choices. They are kept beside the log, so a reload or a restart loses none. */
export class Rolls {
  readonly #file: Store;
  readonly #campaign: Campaign;
  readonly #faces: Faces;

  /** `faces` throws every die that the table does not. */
  constructor(file: Store, campaign: Campaign, faces: Faces) {
    this.#file = file;
    this.#campaign = campaign;
    this.#faces = faces;
  }

  get all(): readonly PendingRoll[] {
    return this.#file.aside<PendingRoll[]>('rolls') ?? [];
  }

  /** Takes the steps, or keeps them waiting. Sent again while they wait for a choice, they keep their dice. */
  play({ request, steps, dice, device }: Submission): Entry | undefined {
    const earlier = this.#find(request);
    if (earlier?.rolled && same(earlier.steps, steps) && this.#toldIfStillValid(earlier)) return undefined;
    return this.#attempt({ request, steps, dice, device, rolled: !dice });
  }

  move({ request, device, move }: RollRequest): Entry | undefined {
    const roll = this.#find(request);
    if (!roll) return this.#file.entryFor(request);
    if (move.do === 'take-over') this.#save({ ...roll, device });
    else if (roll.device !== device) throw new Refusal(REFUSALS.rollElsewhere);
    else if (move.do === 'cancel') this.#forget(request);
    else if (!this.#toldIfStillValid(roll)) throw new Refusal(REFUSALS.rollCancelled);
    else if (move.do === 'answer') return this.#attempt(withAnswers(roll, move.answers));
    else {
      const entry = this.#attempt(withFaces(roll, move.dice));
      const waiting = this.#find(request);
      return move.do === 'roll-rest' && waiting ? this.#attempt({ ...waiting, rolled: true }) : entry;
    }
    return undefined;
  }

  views(language: Language): RollView[] {
    const { rules } = this.#campaign;
    const { catalog } = rules;
    return this.all.map((roll) => {
      const { request, device, steps, dice, answers = [], asked } = roll;
      const told = this.#toldIfStillValid(roll);
      const view = {
        request,
        device,
        title: titleOf({ steps }, rules, language),
        dice,
        answers,
        needs: null,
      };
      const next = told && asked.at(-1);
      if (!next) return { ...view, cancelled: format(REFUSALS.rollCancelled, language) };
      if (!isChoice(next))
        return {
          ...view,
          needs: { sides: next.sides, fudge: next.fudge, text: describeThrow(next, catalog, language) },
        };
      const choice = {
        name: next.name,
        question: next.question[language],
        options: next.options.map(({ option, label }) => ({ option, label: label[language] })),
        default: next.default,
        told: sentences(told, catalog, language),
      };
      return { ...view, choice };
    });
  }

  #attempt({ request, steps, device, dice = [], answers = [], rolled }: Attempt): Entry | undefined {
    const fallen = [...dice];
    // A program that names no device cannot be asked, so it gets each rule's default.
    const chooser = device === undefined ? undefined : givenAnswers(answers);
    try {
      const source = rolled ? { faces: fallingAgain(fallen, this.#faces) } : { dice };
      const { entry } = this.#campaign.submit(steps, { request, chooser, ...source });
      this.#forget(request);
      return entry;
    } catch (error) {
      if (!isWaiting(error) || (rolled && error instanceof DieNeeded)) throw error;
      const latest = this.#file.entry(this.#file.head().seq);
      const since = latest && { seq: latest.seq, at: latest.at };
      const roll = { request, device: device ?? '', steps, dice: fallen, answers, rolled, since };
      this.#save({ ...roll, asked: this.#replayed(roll).asked });
      return undefined;
    }
  }

  /**
   * Other steps may pass meanwhile, so long as this one asks the same of the table and overwrites none of them.
   * If so, this is its explanation up to the choice that it waits for, if any.
   */
  #toldIfStillValid(roll: PendingRoll): readonly Clause[] | undefined {
    if (this.#file.head().seq - (roll.since?.seq ?? 0) > MOST_PASSING) return undefined;
    return unlessRefused(() => {
      const { asked, told } = this.#replayed(roll);
      const asksTheSame = JSON.stringify(asked) === JSON.stringify(roll.asked);
      return asksTheSame && !conflictOf(this.#campaign, roll) ? told : undefined;
    });
  }

  #replayed({
    steps,
    dice = [],
    answers = [],
  }: Attempt): Pick<PendingRoll, 'asked'> & { told: readonly Clause[] } {
    const [given, answer] = [tableFaces(dice, this.#campaign.rules.catalog), givenAnswers(answers)];
    const asked: (Throw | Choice)[] = [];
    const faces: Faces = (die) => {
      asked.push(die);
      return given.faces(die);
    };
    const chooser: Chooser = (choice, told) => {
      asked.push(choice);
      return answer(choice, told);
    };
    try {
      this.#campaign.preview(steps, { faces, chooser });
    } catch (error) {
      if (error instanceof ChoiceNeeded) return { asked, told: error.told };
      if (!(error instanceof DieNeeded)) throw error;
    }
    return { asked, told: [] };
  }

  #find(request: string): PendingRoll | undefined {
    return this.all.find((each) => each.request === request);
  }

  #save(roll: PendingRoll): void {
    const others = this.all.filter(
      ({ request, device }) => request !== roll.request && device !== roll.device,
    );
    this.#file.setAside('rolls', [...others, roll].slice(-MOST_WAITING));
  }

  #forget(request: string): void {
    const { all } = this;
    const others = all.filter((each) => each.request !== request);
    if (others.length < all.length) this.#file.setAside('rolls', others);
  }
}

/** A face that is taken back takes with it the answers that came after. */
function withFaces(roll: PendingRoll, dice: readonly number[]): Attempt {
  const next = roll.asked.filter((each) => !isChoice(each))[dice.length];
  const before = next ? roll.asked.indexOf(next) - dice.length : undefined;
  return { ...roll, dice, answers: roll.answers?.slice(0, before), rolled: false };
}

/** An answer cannot be taken back once dice have fallen after it, and one that is sent twice counts once. */
function withAnswers(roll: PendingRoll, answers: readonly Option[]): Attempt {
  const given = roll.answers ?? [];
  return { ...roll, answers: [...given, ...answers.slice(given.length, given.length + 1)] };
}
