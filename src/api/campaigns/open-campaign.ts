import { Campaign } from '../../campaign/campaign.ts';
import type { Entry } from '../../campaign/ledger.ts';
import { randomFaces } from '../../dice/random.ts';
import { format, type Language } from '../../language/message.ts';
import type { EntryView, Step } from '../api.ts';
import type { Host, StoredCampaign } from '../host.ts';
import { LiveViews } from '../live.ts';
import type { RollRequest, Submission, Submitted } from '../steps/api.ts';
import { conflictOf, editedSince, type HeldBack } from '../steps/conflicts.ts';
import { Rolls } from '../steps/rolls.ts';
import { inFormWords } from '../steps/wording.ts';
import { entryView, tableView } from '../views/table.ts';
import type { OpenView } from './api.ts';

interface Result {
  readonly entry?: Entry;
  readonly conflict?: HeldBack;
}

/** One campaign, as the API keeps it open. */
export class OpenCampaign {
  readonly file: StoredCampaign;
  readonly campaign: Campaign;
  readonly live: LiveViews;
  readonly isArchived: () => boolean;
  readonly #rolls: Rolls;

  constructor(path: string, { rules, folder, faces = randomFaces }: Host) {
    this.isArchived = () => folder.archived().includes(path);
    this.file = folder.open(path);
    this.campaign = new Campaign(rules, this.file);
    this.#rolls = new Rolls(this.file, this.campaign, faces);
    this.live = new LiveViews(() => [
      this.file.head(),
      JSON.stringify(this.#rolls.all),
      this.file.backupFault?.message,
      this.isArchived(),
    ]);
  }

  view(language: Language): OpenView {
    return {
      ...tableView(this.campaign, language),
      pending: this.#rolls.views(language),
      backupFault: this.backupFault(language),
      archived: this.isArchived(),
    };
  }

  backupFault(language: Language): string | null {
    const fault = this.file.backupFault;
    return fault ? format(fault.message, language, fault.values) : null;
  }

  submit(submission: Submission, language: Language): Submitted {
    const result = this.#atomically(submission.steps, () => {
      const earlier = this.#earlier(submission);
      if (earlier) return earlier;
      const conflict = conflictOf(this.campaign, submission);
      return conflict ? { conflict } : { entry: this.#rolls.play(submission) };
    });
    return this.#submitted(result, language);
  }

  /** What became of a submission whose answer never came. */
  lookUp(submission: Submission, language: Language): Submitted {
    return this.#submitted(this.#earlier(submission) ?? {}, language);
  }

  roll(request: RollRequest, language: Language): Submitted {
    const result = this.#atomically([], () => ({ entry: this.#rolls.move(request) }));
    return this.#submitted(result, language);
  }

  close(): void {
    this.live.close();
    this.file.close();
  }

  #atomically(steps: readonly Step[], work: () => Result): Result {
    return inFormWords(steps, this.campaign.rules, () => this.file.transaction(work));
  }

  #earlier(submission: Submission): Result | undefined {
    const entry = this.file.entryFor(submission.request);
    const conflict = entry && editedSince(entry, this.campaign, submission);
    return conflict ? { conflict } : entry && { entry };
  }

  #submitted({ entry, conflict }: Result, language: Language): Submitted {
    this.live.refresh();
    const viewOf = (each: Entry): EntryView => entryView(each, this.campaign.rules, language);
    return {
      entry: entry ? viewOf(entry) : null,
      ...(conflict && {
        conflict: {
          kind: conflict.kind,
          entries: conflict.entries.map(viewOf),
          saved: conflict.saved?.map((text) => text[language]),
        },
      }),
      table: this.view(language),
    };
  }
}
