import { Campaign } from '../../campaign/campaign.ts';
import type { Entry } from '../../campaign/ledger.ts';
import type { Faces } from '../../dice/dice.ts';
import { randomFaces } from '../../dice/random.ts';
import type { Rules } from '../../engine/rules.ts';
import { CampaignFile } from '../../hosts/node/store/file.ts';
import { format, type Language } from '../../language/message.ts';
import type { EntryView, Step } from '../api.ts';
import { Live } from '../live.ts';
import type { RollRequest, Submission, Submitted } from '../steps/api.ts';
import { conflictOf, editedSince, type Found } from '../steps/conflicts.ts';
import { Rolls } from '../steps/rolls.ts';
import { inFormWords } from '../steps/wording.ts';
import { entryView, tableView } from '../views/table.ts';
import type { OpenView } from './api.ts';

interface Result {
  readonly entry?: Entry;
  readonly conflict?: Found;
}

/** One campaign, as the server keeps it open. */
export class Table {
  readonly file: CampaignFile;
  readonly campaign: Campaign;
  readonly live: Live;
  readonly isArchived: () => boolean;
  readonly #rolls: Rolls;

  /** `faces` throws every die that the table does not. */
  constructor(path: string, rules: Rules, isArchived: () => boolean, faces: Faces = randomFaces) {
    this.isArchived = isArchived;
    this.file = new CampaignFile(path, { waits: false });
    this.campaign = new Campaign(rules, this.file);
    this.#rolls = new Rolls(this.file, this.campaign, faces);
    this.live = new Live(() => [
      this.file.head(),
      JSON.stringify(this.#rolls.all),
      this.file.backupFault?.message,
      isArchived(),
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
    return this.#answer(result, language);
  }

  /** What became of a submission whose answer never came. */
  lookUp(submission: Submission, language: Language): Submitted {
    return this.#answer(this.#earlier(submission) ?? {}, language);
  }

  roll(request: RollRequest, language: Language): Submitted {
    const result = this.#atomically([], () => ({ entry: this.#rolls.move(request) }));
    return this.#answer(result, language);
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

  #answer({ entry, conflict }: Result, language: Language): Submitted {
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
