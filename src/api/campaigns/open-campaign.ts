import { Campaign } from '../../campaign/campaign.ts';
import type { Entry } from '../../campaign/ledger.ts';
import { randomFaces } from '../../dice/random.ts';
import { format, type Language } from '../../language/message.ts';
import type { EntryView, Step, TableView } from '../api.ts';
import type { Host } from '../host.ts';
import { LiveViews, type Memo, newMemo } from '../live.ts';
import type { EntryRef, RollRequest, Submission, Submitted } from '../steps/api.ts';
import { conflictOf, type HeldBack, madeBy } from '../steps/conflicts.ts';
import { Rolls } from '../steps/rolls.ts';
import { inFormWords } from '../steps/wording.ts';
import { StoredCampaign } from '../store/file.ts';
import { SAVED_ENTRIES } from '../store/saved.ts';
import { entryView, tableView } from '../views/table.ts';

/** Undefined when the steps wait for a die, or change nothing. */
type Result = Entry | HeldBack | undefined;

/** One campaign, as the API keeps it open. */
export class OpenCampaign {
  readonly file: StoredCampaign;
  readonly campaign: Campaign;
  readonly live: LiveViews;
  readonly isArchived: () => boolean;
  readonly #rolls: Rolls;

  constructor(path: string, { rules, folder, faces = randomFaces }: Host) {
    this.isArchived = () => folder.archived().includes(path);
    this.file = new StoredCampaign(folder.disk, path);
    this.campaign = new Campaign(rules, this.file);
    this.#rolls = new Rolls(this.file, this.campaign, faces);
    this.live = new LiveViews(() => [
      this.file.head(),
      JSON.stringify(this.#rolls.all),
      this.file.backupFault?.message,
      this.isArchived(),
      this.#savedEntries(),
    ]);
  }

  view(language: Language, memo: Memo = newMemo()): TableView {
    return memo(`table ${language}`, () => ({
      ...tableView(this.campaign, language),
      pending: this.#rolls.views(language),
      backupFault: this.backupFault(language),
      archived: this.isArchived(),
      unsaved: this.file.head().seq - this.#savedEntries(),
    }));
  }

  backupFault(language: Language): string | null {
    const fault = this.file.backupFault;
    return fault ? format(fault.message, language, fault.values) : null;
  }

  submit(submission: Submission, language: Language): Submitted {
    const take = (): Result =>
      this.#earlier(submission) ?? conflictOf(this.campaign, submission) ?? this.#rolls.play(submission);
    return this.#submitted(this.#atomically(submission.steps, take), language);
  }

  /** What became of a submission whose answer never came. */
  lookUp(submission: Submission, language: Language): Submitted {
    return this.#submitted(this.#earlier(submission), language);
  }

  roll(request: RollRequest, language: Language): Submitted {
    const result = this.#atomically([], () => this.#rolls.move(request));
    return this.#submitted(result, language);
  }

  /** The GM has a file that holds the log up to this entry. One that a restore has since taken away counts for nothing. */
  markSaved({ seq, at }: EntryRef): void {
    this.file.transaction(() => {
      if (seq > this.#savedEntries() && this.file.entry(seq)?.at === at)
        this.file.setAside(SAVED_ENTRIES, seq);
    });
    this.live.refresh();
  }

  close(): void {
    this.live.close();
    this.file.close();
  }

  #savedEntries(): number {
    return this.file.aside<number>(SAVED_ENTRIES) ?? 0;
  }

  #atomically(steps: readonly Step[], work: () => Result): Result {
    return inFormWords(steps, this.campaign.rules, () => this.file.transaction(work));
  }

  /** The entry that this request has made already. It is a conflict if the form has been edited since. */
  #earlier({ request, steps }: Submission): Result {
    const entry = this.file.entryFor(request);
    return !entry || madeBy(entry, steps, this.campaign) ? entry : { kind: 'landed', entries: [entry] };
  }

  #submitted(result: Result, language: Language): Submitted {
    // The GM's open pages are sent the same view as this answer, so it is made once.
    const memo = newMemo();
    this.live.refresh(memo);
    const table = this.view(language, memo);
    const viewOf = (entry: Entry): EntryView => entryView(entry, this.campaign.rules, language);
    if (!result || 'seq' in result) return { entry: result ? viewOf(result) : null, table };
    const { kind, entries } = result;
    const saved = result.saved?.map((text) => text[language]);
    return { entry: null, conflict: { kind, entries: entries.map(viewOf), saved }, table };
  }
}
