import type { TaskKind } from '../../../api/odds/runner.ts';
import type { Crashed } from '../protocol.ts';

/** It ends with `signal`. */
export function startWorker(name: 'backend' | TaskKind, signal: AbortSignal): Worker {
  const worker = new Worker(
    new URL('../worker/main.ts', import.meta.url),
    /* @vite-ignore */ { type: 'module', name },
  );
  signal.addEventListener('abort', () => worker.terminate());
  return worker;
}

/** The tab starts the backend's threads for it. In Firefox, a worker that starts another as it uses its files can hang. */
export function startThread(kind: TaskKind, port: MessagePort, signal: AbortSignal): void {
  const worker = startWorker(kind, signal);
  port.onmessage = ({ data }) => (data === null ? worker.terminate() : worker.postMessage(data));
  worker.onmessage = ({ data }) => port.postMessage(data);
  worker.onerror = (event) => {
    event.preventDefault();
    port.postMessage({ crashed: event.message ?? event.type } satisfies Crashed);
  };
}
