import { readdirSync, statSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { Worker } from 'node:worker_threads';
import { FAULTS } from '../../../api/odds/messages.ts';
import type { StartThread } from '../../../api/odds/queue.ts';
import type { TaskKind } from '../../../api/odds/runner.ts';
import type { Scene } from '../../../engine/state/state.ts';
import { packaged } from '../package.ts';
import { entryOf, isYaml } from '../rulebook-files.ts';

const CODE = /\.[cm]?[jt]s$/;

export interface WorkerSetup {
  readonly kind: TaskKind;
  /** With the time at which each was last changed when the server loaded it. */
  readonly rulebookFiles: readonly { readonly path: string; readonly modified: number }[];
  readonly sources: Scene['sources'];
}

/** Each thread loads the GM's own code from these files. Rulebooks that are data come as `sources`, so their files may change. */
export function threadStarter(paths: readonly string[], sources?: Scene['sources']): StartThread {
  const rulebookFiles = paths
    .filter((path) => !isYaml(entryOf(path)))
    .map((path) => ({ path, modified: modifiedAt(path) }));
  return ({ kind, megabytes }, onEvent, onFailure) =>
    new Worker(packaged('dist/hosts/node/odds/worker.js'), {
      workerData: { kind, rulebookFiles, sources } satisfies WorkerSetup,
      resourceLimits: { maxOldGenerationSizeMb: megabytes },
    })
      .on('message', onEvent)
      .on('error', ({ code, message: cause }: NodeJS.ErrnoException) => {
        const message = code === 'ERR_WORKER_OUT_OF_MEMORY' ? FAULTS.memory : FAULTS.crashed;
        onFailure({ message, values: { megabytes, cause } });
      })
      .on('exit', (code) => onFailure({ message: FAULTS.crashed, values: { cause: `exit ${code}` } }));
}

/** When a rulebook's code was last changed; 0 if it is gone. One in a folder of its own may have several files. */
export function modifiedAt(path: string): number {
  try {
    const entry = entryOf(path);
    const folder = dirname(entry);
    const beside =
      parse(entry).name === 'rulebook' ? readdirSync(folder).filter((name) => CODE.test(name)) : [];
    return Math.max(
      ...[entry, ...beside.map((name) => join(folder, name))].map((file) => statSync(file).mtimeMs),
    );
  } catch {
    return 0;
  }
}
