/** The life of a form, from its opening to its entry in the log. `useForm` puts it on a page. */

import type { Step, TableView } from '../../api/api.ts';
import type { Conflict, EntryRef, Submission, Submitted } from '../../api/steps/api.ts';
import { same } from '../../engine/data.ts';

/** All that a form must not lose in a reload. */
export interface Draft<T> {
  readonly value: T;
  /** The value and the log, as they stood when it was opened. */
  readonly opened: T;
  readonly since: EntryRef;
  /**
   * It is made when the draft is first sent, since a duplicated tab would share one made sooner. It then lasts
   * through edits and refusals, so the log can hold at most one entry for this draft.
   */
  readonly request?: string;
  readonly overruled?: readonly EntryRef[];
  readonly conflict?: Conflict;
  /** What was sent last, for as long as it may yet turn out to have been taken. */
  readonly sent?: Sent<T>;
}

interface Sent<T> {
  readonly value: T;
  readonly steps: readonly Step[];
  /** What the form opens on next. */
  readonly next?: T;
  /** The server has it, and waits for the table's dice. */
  readonly rolling?: boolean;
}

/** What a draft needs of the page that it is on. */
export interface DraftHost<T> {
  read(): Draft<T> | undefined;
  write(draft: Draft<T> | undefined): void;
  /** The campaign as the GM sees it. */
  shown(): TableView;
  post(route: 'steps' | 'steps/lookup', submission: Submission): Promise<Submitted>;
  /** The draft's steps were taken, or changed nothing. */
  done?(answer: Submitted): void;
}

const REFUSED = 400;

/** A refusal is the one failure after which nothing can have been taken. */
export const isRefusal = (error: unknown): boolean => (error as { status?: number }).status === REFUSED;

/** Not `crypto.randomUUID`, which a phone on plain HTTP lacks. */
export function newRequestId(): string {
  return [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join('-');
}

export const markOf = ({ seq, latest }: TableView): EntryRef => ({ seq, at: latest?.at ?? '' });

export function newDraft<T>(value: T, table: TableView): Draft<T> {
  return { value, opened: value, since: markOf(table) };
}

export class Drafting<T> {
  readonly #host: DraftHost<T>;
  readonly #initial: T;
  readonly #live: boolean;

  /** A `live` form holds no copy of anything saved, so it rests on what is shown when it is confirmed. */
  constructor(host: DraftHost<T>, initial: T, live = false) {
    this.#host = host;
    this.#initial = initial;
    this.#live = live;
  }

  open(value: T): void {
    this.#host.write(newDraft(value, this.#host.shown()));
  }

  edit(value: T): void {
    this.#host.write({ ...this.#opened(), value });
  }

  /** The draft, with the id that it is sent under. */
  toSend(): Draft<T> & { readonly request: string } {
    const opened = this.#opened();
    const request = opened.request ?? newRequestId();
    this.#host.write({ ...opened, request });
    // As it was stored, which is what an answer is compared with.
    return { ...opened, ...this.#host.read(), request };
  }

  /** Throws if the steps are refused or get no answer. Either way the draft stays. */
  async confirm(steps: readonly Step[], next?: T): Promise<void> {
    const { request, value, since: openedAt } = this.toSend();
    const since = this.#live ? markOf(this.#host.shown()) : openedAt;
    // The same form can make other steps once the table has moved on, so the earlier ones are asked after first.
    if (this.#host.read()?.sent && (await this.lookUp())) return;
    const draft = this.#current(request);
    if (!draft) return;

    const sent = { value, steps, next };
    this.#host.write({ ...draft, sent, conflict: undefined });
    let answer: Submitted;
    try {
      answer = await this.#host.post('steps', { request, steps, since, overruled: draft.overruled });
    } catch (error) {
      if (isRefusal(error)) this.#amend(request, { sent: undefined });
      else if ((await this.lookUp().catch(() => false)) || this.#current(request)?.sent?.rolling) return;
      throw error;
    }
    const rolling = waits(answer, request);
    if (rolling) this.#amend(request, { sent: { ...sent, rolling } });
    else this.#settle(request, sent, answer);
  }

  /** For lone buttons, which share a draft. A press that follows a lost answer is a retry, whatever the button reads by then. */
  press(steps: readonly Step[]): Promise<void> {
    const draft = this.#host.read();
    if (draft?.conflict || draft?.sent?.rolling) this.#host.write(undefined);
    return this.confirm(steps);
  }

  /** Asks what became of the steps that were sent last, and says whether the log has them. */
  async lookUp(): Promise<boolean> {
    const { request = '', sent } = this.#host.read() ?? {};
    if (!sent) return false;
    const answer = await this.#host.post('steps/lookup', { request, steps: sent.steps });
    const landed = Boolean(answer.entry ?? answer.conflict);
    if (!same(this.#current(request)?.sent, sent)) return landed;
    if (landed) this.#settle(request, sent, answer);
    else this.#amend(request, { sent: { ...sent, rolling: waits(answer, request) || undefined } });
    return landed;
  }

  /** The GM has seen the conflict and wants their own steps all the same. */
  overrule(): void {
    const draft = this.#host.read();
    if (!draft?.conflict) return;
    const { kind, entries } = draft.conflict;
    const marks = entries.map(({ seq, at }) => ({ seq, at }));
    this.#host.write({
      ...draft,
      conflict: undefined,
      overruled: [...(draft.overruled ?? []), ...marks],
      ...(kind === 'landed' && { request: undefined }),
      ...(kind === 'unknown' && { since: marks.at(-1) ?? { seq: 0, at: '' } }),
    });
  }

  /** A form that is always on show gets its draft when it is first used. */
  #opened(): Draft<T> {
    return this.#host.read() ?? newDraft(this.#initial, this.#host.shown());
  }

  #settle(request: string, sent: Sent<T>, answer: Submitted): void {
    const draft = this.#current(request);
    if (!draft) return;
    const { entry, conflict, table } = answer;
    if (!conflict && same(draft.value, sent.value)) {
      this.#host.write(sent.next === undefined ? undefined : newDraft(sent.next, table));
      this.#host.done?.(answer);
    } else {
      // What was typed after the sending is not in the entry, so the form stays.
      const landed = entry ? ({ kind: 'landed', entries: [entry] } as const) : undefined;
      this.#amend(request, { sent: undefined, conflict: conflict ?? landed });
    }
  }

  /** An answer may come after its form was closed, or another opened in its place. */
  #current(request: string): Draft<T> | undefined {
    const draft = this.#host.read();
    return draft?.request === request ? draft : undefined;
  }

  #amend(request: string, change: Partial<Draft<T>>): void {
    const draft = this.#current(request);
    if (draft) this.#host.write({ ...draft, ...change });
  }
}

function waits({ table, conflict }: Submitted, request: string): boolean {
  return !conflict && table.pending.some((roll) => roll.request === request);
}
