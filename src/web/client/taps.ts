import { useEffect, useEffectEvent, useState } from 'react';
import type { Step } from '../../api/api.ts';
import type { Submission } from '../../api/steps/api.ts';
import { same } from '../../engine/data.ts';
import { isRefusal, newRequestId } from './draft.ts';
import { read, write } from './stored.ts';
import { draftKey, useTable } from './table.ts';

export interface Taps {
  /** Why the last tap may not have counted. */
  readonly problem: Error | undefined;
  tap(step: Step): void;
}

/**
 * For steps that add up in any order and from any device, so that each tap is sent at once and compared with no other.
 * A tap that had no answer is kept until the log is known to have it, and the next one like it is its retry.
 */
export function useTaps(name: string): Taps {
  const { id, table, connected, post } = useTable();
  const [problem, setProblem] = useState<Error>();
  const key = draftKey(id, `taps.${name}`);
  const unanswered = (): Submission[] => read(sessionStorage, key) ?? [];
  const keep = (taps: Submission[]): void => write(sessionStorage, key, taps.length > 0 ? taps : undefined);
  const forget = ({ request }: Submission): void =>
    keep(unanswered().filter((each) => each.request !== request));
  const hasLanded = (sent: Submission): Promise<boolean> =>
    post('steps/lookup', sent).then(
      ({ entry }) => entry !== null,
      () => false,
    );

  const lookUp = useEffectEvent(async () => {
    for (const sent of unanswered()) {
      if (!(await hasLanded(sent))) continue;
      forget(sent);
      if (unanswered().length === 0) setProblem(undefined);
    }
  });
  const shown = connected && `${table.seq}`;
  useEffect(() => void (shown && lookUp()), [shown]);

  return {
    problem,
    tap(step) {
      const retry = unanswered().find(({ steps }) => same(steps, [step]));
      if (retry) forget(retry);
      const sent = retry ?? { request: newRequestId(), steps: [step] };
      setProblem(undefined);
      post('steps', sent).catch(async (error: Error) => {
        if (!isRefusal(error)) {
          if (await hasLanded(sent)) return;
          keep([...unanswered(), sent]);
        }
        setProblem(error);
      });
    },
  };
}
