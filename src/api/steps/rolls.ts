import type { Campaign } from '../../campaign/campaign.ts';
import type { Entry } from '../../campaign/ledger.ts';
import { titleOf } from '../../campaign/title.ts';
import type { Faces, Throw } from '../../dice/dice.ts';
import { DieNeeded } from '../../dice/given.ts';
import { describeThrow, tableFaces } from '../../engine/explain/explanation.ts';
import type { Step } from '../../engine/plan/step.ts';
import { format, type Language } from '../../language/message.ts';
import { Refusal, unlessRefused } from '../../language/refusal.ts';
import type { RollView } from '../api.ts';
import type { StoredCampaign } from '../host.ts';
import { REFUSALS } from '../messages.ts';
import type { EntryRef, RollRequest, Submission } from './api.ts';
import { conflictOf } from './conflicts.ts';

/** Past this many, the oldest is given up. */
const MOST_WAITING = 20;
/** Every view compares a roll with the entries made since, so one that is left waiting lapses after this many. */
const MOST_PASSING = 100;

interface PendingRoll {
  readonly request: string;
  readonly device: string;
  readonly steps: readonly Step[];
  readonly dice: readonly number[];
  /** The die that each face was entered for, and then the one that is needed. */
  readonly asked: readonly Throw[];
  readonly since: EntryRef | undefined;
}

/** These faces have been validated already, so a 0 among them is a die's highest. */
function followedBy(faces: readonly number[], rest: Faces): Faces {
  const left = [...faces];
  return (die) => (left.length > 0 ? left.shift() || die.sides : rest(die));
}

/** The steps that wait for the table's dice. They are kept beside the log, so a reload or a restart loses no face. */
export class Rolls {
  readonly #file: StoredCampaign;
  readonly #campaign: Campaign;
  readonly #faces: Faces;

  /** `faces` throws every die that the table does not. */
  constructor(file: StoredCampaign, campaign: Campaign, faces: Faces) {
    this.#file = file;
    this.#campaign = campaign;
    this.#faces = faces;
  }

  get all(): readonly PendingRoll[] {
    return this.#file.aside<PendingRoll[]>('rolls') ?? [];
  }

  /** Takes the steps, or keeps them waiting if their faces run out. */
  play({ request, steps, dice, device = '' }: Submission, faces: Faces = this.#faces): Entry | undefined {
    try {
      const { entry } = this.#campaign.submit(steps, { request, dice, faces });
      this.#forget(request);
      return entry;
    } catch (error) {
      if (!(error instanceof DieNeeded) || !dice) throw error;
      const latest = this.#file.entry(this.#file.head().seq);
      const since = latest && { seq: latest.seq, at: latest.at };
      this.#save({ request, device, steps, dice, since, asked: this.#asked(steps, dice) });
      return undefined;
    }
  }

  move({ request, device, move }: RollRequest): Entry | undefined {
    const roll = this.#find(request);
    if (!roll) return this.#file.entryFor(request);
    if (move.do === 'take-over') this.#save({ ...roll, device });
    else if (roll.device !== device) throw new Refusal(REFUSALS.rollElsewhere);
    else if (!('dice' in move)) this.#forget(request);
    else if (!this.#stands(roll)) throw new Refusal(REFUSALS.rollCancelled);
    else {
      const entry = this.play({ ...roll, dice: move.dice });
      if (move.do === 'enter' || !this.#find(request)) return entry;
      return this.play({ request, steps: roll.steps }, followedBy(move.dice, this.#faces));
    }
    return undefined;
  }

  views(language: Language): RollView[] {
    const { rules } = this.#campaign;
    return this.all.map((roll) => {
      const { request, device, steps, dice, asked } = roll;
      const die = this.#stands(roll) && asked.at(-1);
      return {
        request,
        device,
        title: titleOf({ steps }, rules, language),
        dice,
        needs: die ? { sides: die.sides, text: describeThrow(die, rules.catalog, language) } : null,
        cancelled: die ? undefined : format(REFUSALS.rollCancelled, language),
      };
    });
  }

  /** Other steps may pass meanwhile, so long as this one asks for the same dice and overwrites none of them. */
  #stands(roll: PendingRoll): boolean {
    if (this.#file.head().seq - (roll.since?.seq ?? 0) > MOST_PASSING) return false;
    const asksTheSame = (): boolean =>
      JSON.stringify(this.#asked(roll.steps, roll.dice)) === JSON.stringify(roll.asked);
    return unlessRefused(() => asksTheSame() && !conflictOf(this.#campaign, roll)) ?? false;
  }

  #asked(steps: readonly Step[], dice: readonly number[]): Throw[] {
    const given = tableFaces(dice, this.#campaign.rules.catalog);
    const asked: Throw[] = [];
    const faces: Faces = (die) => {
      asked.push(die);
      return given.faces(die);
    };
    try {
      this.#campaign.preview(steps, { faces });
    } catch (error) {
      if (!(error instanceof DieNeeded)) throw error;
    }
    return asked;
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
