// How the odds' benchmarks time a piece of work, and a whole command.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

/** The best time in milliseconds, as L is: over so many `runs`, and as many more as fit in `budget` milliseconds. */
export function best(work, { runs = 10, budget = 3000 } = {}) {
  let least = Infinity;
  for (let run = 0, end = performance.now() + budget; run < runs || performance.now() < end; run++) {
    const start = performance.now();
    work();
    least = Math.min(least, performance.now() - start);
  }
  return least;
}

/** Its best time, its worst peak of memory, and what it last printed. It must exit with `code`. */
export function wholeCommand(args, { runs, code = 0 } = {}) {
  let [megabytes, printed] = [0, ''];
  const run = () => {
    const node = ['--import', REPORT_MEMORY, path('../dist/cli/main.js'), ...args];
    const { status, stdout, stderr } = spawnSync(process.execPath, node, { encoding: 'utf8' });
    if (status !== code) throw new Error(`scarbook ${args.join(' ')} exited with ${status}: ${stderr}`);
    megabytes = Math.max(megabytes, Number(stderr.trim().split('\n').at(-1)) / 1024);
    printed = stdout || stderr;
  };
  return { milliseconds: best(run, { runs, budget: 0 }), megabytes, printed };
}
