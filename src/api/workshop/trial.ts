import { Campaign } from '../../campaign/campaign.ts';
import type { Entry } from '../../campaign/ledger.ts';
import { MemoryLedger } from '../../campaign/memory.ts';
import type { Faces } from '../../dice/dice.ts';
import { faceOn } from '../../dice/given.ts';
import { randomFaces, seededFaces } from '../../dice/random.ts';
import type { Chooser } from '../../engine/play/choices.ts';
import { fieldsOf } from '../../engine/schema/form.ts';
import type { Language } from '../../language/message.ts';
import { orRefusal, Refusal, unlessRefused } from '../../language/refusal.ts';
import { playerViews } from '../players/view.ts';
import type { RollRequest, Submission } from '../steps/api.ts';
import { Rolls } from '../steps/rolls.ts';
import { inFormWords } from '../steps/wording.ts';
import { declarations } from '../views/declarations.ts';
import { tableView } from '../views/table.ts';
import type { Trial, TrialView } from './api.ts';
import type { Draft } from './draft.ts';
import { REFUSALS } from './messages.ts';
import { MOST_TRIED } from './requests.ts';
import { sampleFields } from './samples.ts';

const NAMES = ['Mara', 'Ivo'];

type Logged = Trial['log'][number];

class TrialLedger extends MemoryLedger {
  readonly #aside = new Map<string, unknown>();

  aside<T>(name: string): T | undefined {
    return this.#aside.get(name) as T | undefined;
  }

  setAside(name: string, value: unknown): void {
    this.#aside.set(name, value);
  }
}

/** A campaign in memory on which a trial has been played again, under the rulebook as it now reads. */
export class TrialCampaign {
  readonly campaign: Campaign;
  readonly #draft: Draft;
  readonly #rolls: Rolls;
  readonly #log: Logged[];
  readonly #skipped: number;
  readonly #unmade: Refusal | undefined;

  constructor(draft: Draft, { log, waiting }: Trial) {
    this.#draft = draft;
    // The opening is no part of the log, so that it cannot be undone.
    const opening = new Campaign(draft.rules);
    this.#unmade = open(opening, draft);
    const { state, lastId } = opening.ledger.head();
    const ledger = new TrialLedger({ seq: 0, state, lastId });
    this.campaign = new Campaign(draft.rules, ledger);
    this.#rolls = new Rolls(ledger, this.campaign, randomFaces);

    this.#log = [...log];
    this.#skipped = log.filter((logged, place) => !this.#replay(logged, place) && !logged.target).length;
    const { seq } = ledger.head();
    if (waiting) ledger.setAside('rolls', [{ ...waiting, since: { seq, at: ledger.entry(seq)?.at ?? '' } }]);
  }

  get trial(): Trial {
    return { log: this.#log, waiting: this.#rolls.all.at(-1) };
  }

  submit(submission: Submission): Entry | undefined {
    const { request, steps } = submission;
    if (this.#log.length >= MOST_TRIED) throw new Refusal(REFUSALS.full, { most: MOST_TRIED });
    const entry = inFormWords(steps, this.campaign.rules, () => this.#rolls.play(submission));
    return this.#logged(entry, { request, steps });
  }

  roll(roll: RollRequest): Entry | undefined {
    const { request, move } = roll;
    const { steps = [], answers } = this.#rolls.all.at(-1) ?? {};
    const entry = this.#rolls.move(roll);
    return this.#logged(entry, { request, steps, answers: move.do === 'answer' ? move.answers : answers });
  }

  view(language: Language): TrialView {
    const { campaign } = this;
    const unstored = { backupFault: null, archived: false, unsaved: 0 };
    return {
      rulebook: this.#draft.book.name,
      declarations: declarations(campaign.rules, language),
      table: { ...tableView(campaign, language), pending: this.#rolls.views(language), ...unstored },
      players: playerViews(campaign, language)(campaign.state.characters.map(({ id }) => id)),
      skipped: this.#skipped,
      unmade: this.#unmade?.say(language),
    };
  }

  #logged(entry: Entry | undefined, attempt: Omit<Logged, 'rolls'>): Entry | undefined {
    if (!entry || this.#log.some(({ request }) => request === attempt.request)) return entry;
    const rolls = entry.rolls.map(({ sides, result }) => ({ sides, result }));
    const target = entry.target === undefined ? undefined : this.campaign.entry(entry.target)?.request;
    this.#log.push({ ...attempt, rolls, target });
    return entry;
  }

  /** Whether it can still be played. Its dice and answers are used for as long as they fit the rule. */
  #replay({ request, steps, rolls, answers = [], target }: Logged, seed: number): boolean {
    // An undo of a step that was skipped must not take back another.
    if (target && this.campaign.nextTo(steps[0]?.do === 'undo' ? 'undo' : 'redo')?.request !== target)
      return false;
    const [fallen, given, fresh] = [[...rolls], [...answers], seededFaces(seed)];
    const faces: Faces = (die) => {
      const place = fallen.findIndex(({ sides }) => sides === die.sides);
      const [roll] = place < 0 ? [] : fallen.splice(place, 1);
      return (roll && faceOn(die, roll.result)) ?? fresh(die);
    };
    const chooser: Chooser = ({ options }) => {
      const answer = given.shift();
      return options.find(({ option }) => option === answer)?.option;
    };
    return unlessRefused(() => this.campaign.submit(steps, { request, faces, chooser })) !== undefined;
  }
}

/** Makes up a character, and a second where a rule reaches others. Returns why it could not. */
function open(campaign: Campaign, { book }: Draft): Refusal | undefined {
  campaign.submit({ do: 'campaign', rulebooks: [book.name] });
  const handlers = [...Object.values(book.actions), ...Object.values(book.moments ?? {})];
  const names = NAMES.slice(0, handlers.some((handler) => handler?.others) ? 2 : 1);
  const sheet = sampleFields(fieldsOf(book.setup ?? book.sheet), 'sheet');
  const steps = names.map((name) => ({ do: 'add', name, [book.name]: sheet }));
  const added = orRefusal(() =>
    inFormWords(steps, campaign.rules, () => campaign.submit(steps, { faces: seededFaces(0) })),
  );
  return added instanceof Refusal ? added : undefined;
}
