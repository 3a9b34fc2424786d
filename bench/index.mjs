// `npm run bench` runs every benchmark; `npm run bench -- odds web` runs some. It exits with 1 if a row misses its limit.
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';

const BENCHMARKS = ['odds', 'fights', 'campaign', 'web', 'site', 'sharing'];
const chosen = process.argv.length > 2 ? process.argv.slice(2) : BENCHMARKS;

async function run(name) {
  const { default: benchmark } = await import(`./${name}.mjs`);
  console.log(`\n${name} (Node ${process.versions.node}, ${cpus().length} cores, ${process.arch})`);
  for (const { name, measured, limit, least, unit } of await benchmark()) {
    const met = measured <= (limit ?? Infinity) && measured >= (least ?? -Infinity);
    const verdict = (limit ?? least) === undefined ? '' : `${met ? 'meets' : 'MISSES'} ${limit ?? least}`;
    console.log(`  ${name.padEnd(72)} ${`${Number(measured.toPrecision(3))} ${unit}`.padEnd(14)} ${verdict}`);
    if (!met) process.exitCode = 1;
  }
}

if (!chosen.every((name) => BENCHMARKS.includes(name))) {
  console.error(`Choose from: ${BENCHMARKS.join(', ')}`);
  process.exitCode = 2;
} else if (chosen.length === 1) {
  await run(chosen[0]);
} else {
  // Each gets a process of its own, so that none inherits another's heap or compiled code.
  for (const name of chosen) {
    try {
      execFileSync(process.execPath, [fileURLToPath(import.meta.url), name], { stdio: 'inherit' });
    } catch {
      process.exitCode = 1;
    }
  }
}
