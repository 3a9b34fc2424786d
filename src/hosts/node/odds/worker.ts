/** A thread that works out odds under the same rules as the server. */

import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { FAULTS } from '../../../api/odds/messages.ts';
import { taskRunner } from '../../../api/odds/runner.ts';
import { builtIn } from '../../../built-in.ts';
import { Refusal } from '../../../language/refusal.ts';
import { loadRules } from '../rulebook-files.ts';
import { modifiedAt, type WorkerSetup } from './threads.ts';

const { kind, rulebookFiles, sources } = workerData as WorkerSetup;
const port = parentPort as MessagePort;
const paths = rulebookFiles.map(({ path }) => path);
const edited = rulebookFiles.find(({ path, modified }) => modifiedAt(path) !== modified);
const rules = edited
  ? new Refusal(FAULTS.edited, { file: edited.path })
  : await loadRules(paths, builtIn.forScene({ sources }));
port.on(
  'message',
  taskRunner(kind, rules, (event) => port.postMessage(event)),
);
