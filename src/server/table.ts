import { createHash } from 'node:crypto';
import { Campaign } from '../campaign/campaign.ts';
import type { Entry } from '../campaign/ledger.ts';
import { titleOf } from '../campaign/title.ts';
import type { Faces, Throw } from '../dice/dice.ts';
import { DieNeeded } from '../dice/given.ts';
import { randomFaces } from '../dice/random.ts';
import { findMember } from '../engine/cast.ts';
import { describeThrow } from '../engine/explanation.ts';
import type { Rules } from '../engine/rules.ts';
import { checkStep, type Step } from '../engine/step.ts';
import { format, type Language } from '../language/message.ts';
import { Refusal } from '../language/refusal.ts';
import { CampaignFile } from '../store/file.ts';
import type { TableView } from './api.ts';
import { Live } from './live.ts';
import { REFUSALS } from './messages.ts';
import type { PendingView, Submission, Submitted } from './steps/api.ts';
import { entryView, tableView } from './views/table.ts';

/** A step that waits for the table's dice. It is kept beside the log, so a reload or a restart loses no face. */
interface Pending {
  readonly request: string;
  readonly steps: readonly Step[];
  readonly dice: readonly number[];
  readonly needs: Throw;
  /** The characters whom it rests on, if not the whole campaign, and a digest of how they stood. */
  readonly ids: readonly number[] | null;
  readonly basis: string;
}

/** These faces have been checked already, so a 0 among them is a die's highest. */
function followedBy(faces: readonly number[], rest: Faces): Faces {
  const left = [...faces];
  return (die) => (left.length > 0 ? left.shift() || die.sides : rest(die));
}

/** One campaign, as the server keeps it open. */
export class Table {
  readonly file: CampaignFile;
  readonly campaign: Campaign;
  readonly live: Live;
  readonly #faces: Faces;

  /** `faces` throws every die that the table does not. */
  constructor(path: string, rules: Rules, faces: Faces = randomFaces) {
    this.#faces = faces;
    this.file = new CampaignFile(path);
    this.campaign = new Campaign(rules, this.file);
    this.live = new Live(() => [this.file.head(), JSON.stringify(this.#pending())]);
  }

  view(language: Language): TableView {
    return {
      ...tableView(this.campaign, language),
      pending: this.#pendingView(language),
      backupFault: this.backupFault(language),
    };
  }

  backupFault(language: Language): string | null {
    const fault = this.file.backupFault;
    return fault ? format(fault.message, language, fault.values) : null;
  }

  submit(submission: Submission, language: Language): Submitted {
    const entry = this.file.transaction(() => this.#take(submission));
    this.live.refresh();
    return {
      entry: entry ? entryView(entry, this.campaign.rules, language) : null,
      table: this.view(language),
    };
  }

  dropPending(): void {
    this.file.setAside('pending', undefined);
    this.live.refresh();
  }

  close(): void {
    this.live.close();
    this.file.close();
  }

  #take({ request, steps, dice, rollRest, ifSeq }: Submission): Entry | undefined {
    const pending = this.#pending();
    const resumed = pending?.request === request;
    if (resumed && pending.basis !== this.#basis(pending.ids)) throw new Refusal(REFUSALS.sheetsChanged);
    try {
      // A step that is resumed has its own test of staleness, which lets unrelated steps pass meanwhile.
      const { entry } = this.campaign.submit(resumed && rollRest ? pending.steps : steps, {
        request,
        ifSeq: resumed ? undefined : ifSeq,
        ...(resumed && rollRest
          ? { faces: followedBy(pending.dice, this.#faces) }
          : { dice, faces: this.#faces }),
      });
      if (resumed) this.file.setAside('pending', undefined);
      return entry;
    } catch (error) {
      if (!(error instanceof DieNeeded) || !dice) throw error;
      const ids = this.#restsOn(steps);
      this.file.setAside('pending', {
        request,
        steps,
        dice,
        needs: error.die,
        ids,
        basis: this.#basis(ids),
      } satisfies Pending);
      return undefined;
    }
  }

  #restsOn(steps: readonly Step[]): number[] | null {
    const { rules, state } = this.campaign;
    const checked = steps.map((step) => checkStep(step, rules));
    const personal = checked.every(
      ({ kind, who, conditions }) => kind.book && who.length > 0 && conditions.length === 0,
    );
    return personal
      ? checked.flatMap(({ who }) => who.map((name) => findMember(name, state.characters).id))
      : null;
  }

  #basis(ids: Pending['ids']): string {
    const { state } = this.campaign;
    const read = ids ? [state.scene.settings, state.characters.filter(({ id }) => ids.includes(id))] : state;
    return createHash('sha256').update(JSON.stringify(read)).digest('base64url');
  }

  #pending(): Pending | undefined {
    return this.file.aside<Pending>('pending');
  }

  #pendingView(language: Language): PendingView | null {
    const pending = this.#pending();
    if (!pending) return null;
    const { request, steps, dice, needs, ids, basis } = pending;
    const { rules } = this.campaign;
    const text = describeThrow(needs, rules.catalog, language);
    const title = titleOf({ steps, clauses: [] }, rules, language);
    return {
      request,
      title,
      steps,
      dice,
      needs: basis === this.#basis(ids) ? { sides: needs.sides, text } : null,
    };
  }
}
