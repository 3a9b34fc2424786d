import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const MAIN = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
export const SHEETS = {
  retirement: { luck: 12 },
  trauma: { will: 3 },
  wounds: { PHY: 10, MEN: 10, SPI: 10, AST: 10 },
};

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The median milliseconds of `work` on each input. They take turns, so that all meet the same noise. */
export function timedInTurn(rounds, inputs, work) {
  const times = inputs.map(() => []);
  for (let round = 0; round < rounds; round++) {
    inputs.forEach((input, index) => {
      const start = performance.now();
      work(input);
      times[index].push(performance.now() - start);
    });
  }
  return times.map(median);
}

/** An empty folder, which is removed when the process exits. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'scarbook-bench-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
