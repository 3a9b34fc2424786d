import { useEffect, useEffectEvent } from 'react';
import type { Step } from '../../api/api.ts';
import type { Conflict, Submitted } from '../../api/steps/api.ts';
import { same } from '../../engine/data.ts';
import { type Attempt, useAttempt } from './attempt.ts';
import { type Draft, Drafting } from './draft.ts';
import { RETRY_MS } from './http.ts';
import { read, useStored, write } from './stored.ts';
import { draftKey, type OpenTable, useTable } from './table.ts';

/** What the parts that all forms share need of one: `FormDialog`, `ConfirmFoot` and `FormNotice`. */
export interface FormState extends Pick<Attempt, 'busy' | 'problem'> {
  readonly conflict: Conflict | undefined;
  readonly edited: boolean;
  /** Its steps wait for the table's dice. */
  readonly rolling: boolean;
  /** Lets the next `confirm` go ahead over the conflict. */
  overrule(): void;
  discard(): void;
}

export interface DraftForm<T> extends FormState {
  readonly value: T;
  /** Its value when it was opened. */
  readonly opened: T;
  /** Whether it has a draft. */
  readonly isOpen: boolean;
  /** Starts a new draft, on the campaign as it is shown. */
  open(value: T): void;
  set(value: T): void;
  /** Takes steps as one entry. Once they are in the log, the draft is discarded, or opened again on `next`. */
  confirm(steps: readonly Step[], next?: T): void;
  /** For a form that asks for something other than steps, with the draft's id. Success discards the draft. */
  send(work: (request: string) => Promise<unknown>): void;
}

export interface FormOptions {
  /** It holds no copy of anything saved, and shows the campaign as it stands while it is filled in. */
  readonly live?: boolean;
  /** Called once its steps are in the log, which may be after a roll, a lost answer or a reload. */
  onDone?(answer: Submitted): void;
}

export const formKey = (campaign: string, name: string): string => draftKey(campaign, `form.${name}`);

/**
 * A form that takes steps. Its draft belongs to this tab and campaign, and outlives a reload. Its steps cannot land
 * twice, or overwrite what was saved after it was opened. Until `open` or `set` is called, its value is `initial`.
 */
export function useForm<T>(name: string, initial: T, options?: FormOptions): DraftForm<T> {
  return useFormAt(useTable(), name, initial, options);
}

export function useFormAt<T>(
  { id, table, connected, post }: Omit<OpenTable, 'take'>,
  name: string,
  initial: T,
  { live, onDone }: FormOptions = {},
): DraftForm<T> & { press(steps: readonly Step[]): void } {
  const key = formKey(id, name);
  const [draft, setDraft] = useStored<Draft<T> | undefined>(sessionStorage, key, undefined);
  const attempt = useAttempt();
  const drafting = new Drafting<T>(
    {
      read: () => read(sessionStorage, key),
      write: (next) => write(sessionStorage, key, next),
      shown: () => table,
      post,
      done: onDone,
    },
    initial,
    live,
  );

  // Whenever the table moves, steps that had no answer or were waiting for dice may have been taken.
  const waiting = table.pending.some(({ request }) => request === draft?.request);
  const unsettled = draft?.sent && connected && !attempt.busy && `${table.seq} ${waiting}`;
  const lookUp = useEffectEvent(async () => (await drafting.lookUp()) && attempt.clear());
  useEffect(() => {
    let wanted = Boolean(unsettled);
    const ask = (): void => void (wanted && lookUp().catch(() => setTimeout(ask, RETRY_MS)));
    ask();
    return () => {
      wanted = false;
    };
  }, [unsettled]);

  const afresh =
    <Given extends unknown[]>(work: (...given: Given) => void) =>
    (...given: Given): void => {
      attempt.clear();
      work(...given);
    };
  return {
    value: draft ? draft.value : initial,
    opened: draft ? draft.opened : initial,
    isOpen: draft !== undefined,
    edited: draft !== undefined && !same(draft.value, draft.opened),
    rolling: draft?.sent?.rolling === true,
    conflict: draft?.conflict,
    busy: attempt.busy,
    problem: attempt.problem,
    open: afresh((value: T) => drafting.open(value)),
    set: afresh((value: T) => drafting.edit(value)),
    discard: afresh(() => setDraft(undefined)),
    overrule: () => drafting.overrule(),
    confirm: (steps, next) => attempt.run(() => drafting.confirm(steps, next)),
    press: (steps) => attempt.run(() => drafting.press(steps)),
    send: (work) =>
      attempt.run(async () => {
        await work(drafting.toSend().request);
        setDraft(undefined);
      }),
  };
}

/** Another device may do away with what a dialog was opened on, and it must not open again over the next such thing. */
export function useDiscardUnless(applies: boolean, form: FormState): void {
  const discard = useEffectEvent(form.discard);
  useEffect(() => {
    if (!applies) discard();
  }, [applies]);
}
