import { lazy, type ReactNode } from 'react';
import type { Problem } from '../client/http.ts';
import { Closed } from '../shell/Cover.tsx';
import { Guarded } from '../ui/Guarded.tsx';
import { Bookshelf } from './Bookshelf.tsx';

const WRONG_KEY = 401;
const FILE_FAULT = 507;
const Backups = lazy(async () => ({ default: (await import('../backups/Backups.tsx')).Backups }));

/** In place of a campaign that cannot be opened: why, and the ways on. */
export function Unopened({ id, problem }: { id: string; problem: Problem }): ReactNode {
  return (
    <Closed problem={problem}>
      {problem.status === FILE_FAULT && (
        <Guarded>
          <Backups campaign={id} />
        </Guarded>
      )}
      {problem.status !== WRONG_KEY && <Bookshelf />}
    </Closed>
  );
}
