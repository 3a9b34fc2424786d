import { modifiedAt } from '../../hosts/node/odds/threads.ts';
import { Lane } from './queue.ts';

/** docs/lab.md lists these. */
const LIMITS = {
  preview: { threads: 1, waiting: 200, megabytes: 512, seconds: 20, idleSeconds: 3600 },
  study: { threads: 2, waiting: 8, megabytes: 1024, seconds: 600, idleSeconds: 120 },
};

/** Works the odds out in other threads. Previews have one to themselves, so none waits behind the lab. */
export class Solver {
  readonly previews: Lane;
  readonly studies: Lane;

  /** Each thread loads the GM's own rulebooks from these files. None starts before it is needed. */
  constructor(paths: readonly string[]) {
    const rulebookFiles = paths.map((path) => ({ path, modified: modifiedAt(path) }));
    this.previews = new Lane({ job: 'preview', rulebookFiles }, LIMITS.preview);
    this.studies = new Lane({ job: 'study', rulebookFiles }, LIMITS.study);
  }

  async close(): Promise<void> {
    await Promise.all([this.previews.close(), this.studies.close()]);
  }
}
