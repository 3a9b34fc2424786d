import { useRef, useState } from 'react';

export interface Attempt {
  readonly busy: boolean;
  /** Why the last try failed. */
  readonly problem: Error | undefined;
  /** Does nothing while an earlier try is still under way. */
  run(work: () => Promise<unknown>): void;
  clear(): void;
}

/** The state of something that a button sets off. */
export function useAttempt(): Attempt {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<Error>();
  return {
    busy,
    problem,
    clear: () => setProblem(undefined),
    run(work) {
      if (running.current) return;
      running.current = true;
      setBusy(true);
      setProblem(undefined);
      work()
        .catch(setProblem)
        .finally(() => {
          running.current = false;
          setBusy(false);
        });
    },
  };
}
