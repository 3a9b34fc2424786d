import { choose, match } from '../language/loose.ts';
import type { Translated } from '../language/message.ts';
import { type Reason, Refusal } from '../language/refusal.ts';
import { REFUSALS } from './messages.ts';

export const SUBJECTS = ['columns', 'rows', 'conflicts', 'namesakes', 'characters'] as const;
export type ImportSubject = (typeof SUBJECTS)[number];
/** The key of the one question on `namesakes`. */
export const EVERYONE = '*';

/** What the GM says of a file, by each question's key. The key `*` answers every doubt, or every conflict. */
export type ImportDecisions = { readonly [subject in ImportSubject]?: Readonly<Record<string, string>> };

export interface ImportOption {
  readonly value: string;
  readonly label: Translated;
  /** Another way to type the value. */
  readonly also?: string;
}

/** Something that the GM may decide: what a column or a row is, whose value a setting takes, or who a character is. */
export interface ImportQuestion {
  readonly subject: ImportSubject;
  /** A column's header, a row's or a character's name, or a setting's path. */
  readonly key: string;
  readonly label: Translated;
  readonly options: readonly ImportOption[];
  /** The GM's, or else the import's own. Without one, nothing is imported. */
  readonly answer?: string;
  /** Why the import cannot tell, and the answers that it thinks likely, which lead the options. */
  readonly doubt?: Reason & { readonly likely: readonly string[] };
  readonly line?: number;
}

/** The import stops until the GM answers. */
export class Undecided extends Refusal {
  override readonly name: string = 'Undecided';
  readonly question: ImportQuestion;

  constructor(question: ImportQuestion, { message, values }: Reason) {
    super(message, values);
    this.question = question;
    if (question.line) this.place = { line: question.line, column: 1 };
  }
}

/** The questions that one import raises, and the GM's answers to them. */
export class ImportQuestions {
  readonly #answers: ImportDecisions;
  readonly #asked = new Map<string, ImportQuestion>();

  constructor(answers: ImportDecisions = {}) {
    this.#answers = answers;
  }

  get asked(): ImportQuestion[] {
    return [...this.#asked.values()];
  }

  isAnswered(subject: ImportSubject, key: string): boolean {
    return match(key, Object.keys(this.#answers[subject] ?? {})) !== undefined;
  }

  /** What the GM has said of this very key. */
  given({ subject, key, options }: Pick<ImportQuestion, 'subject' | 'key' | 'options'>): string | undefined {
    const answers = this.#answers[subject] ?? {};
    const found = match(key, Object.keys(answers));
    if (found === undefined) return undefined;
    const typed = answers[found] ?? '';
    const values = options.map(({ value }) => value);
    const other = options.find(({ also }) => also && match(typed, [also]));
    return match(typed, values) ?? other?.value ?? choose(typed, values, REFUSALS.unknownAnswer);
  }

  /** Records a question, and gives its answer if it has one. */
  ask(question: ImportQuestion): string | undefined {
    const isDoubtful = question.doubt !== undefined || question.subject === 'conflicts';
    const forAll = isDoubtful ? this.given({ ...question, key: '*' }) : undefined;
    const answer = this.given(question) ?? forAll ?? question.answer;
    const rank = ({ value }: ImportOption): number => Number(!question.doubt?.likely.includes(value));
    const options = question.options.toSorted((a, b) => rank(a) - rank(b));
    const id = `${question.subject} ${question.key}`;
    if (answer === undefined || !this.#asked.has(id)) this.#asked.set(id, { ...question, options, answer });
    return answer;
  }

  requireAnswered(): void {
    const open = this.asked.find(({ answer }) => answer === undefined);
    if (open?.doubt) throw new Undecided(open, open.doubt);
  }

  /** An answer that nothing asked for is a misspelt one. */
  requireUsed(): void {
    for (const subject of SUBJECTS) {
      const keys = this.asked.filter((each) => each.subject === subject).map(({ key }) => key);
      for (const typed of Object.keys(this.#answers[subject] ?? {}))
        if (typed !== '*') choose(typed, keys, REFUSALS.unasked[subject]);
    }
  }
}
