import type { Interval } from '../odds.ts';

export const CONFIDENCE = 0.95;
export const Z = 1.959964;

/** The 95% interval of a chance that was seen in `share` of `runs`. The `unfinished` ones might all have added to it. */
export function wilson(share: number, runs: number, unfinished = 0): Interval {
  if (unfinished > 0) return [wilson(share, runs)[0], wilson(share + unfinished, runs)[1]];
  const centre = share + Z ** 2 / (2 * runs);
  const margin = Z * Math.sqrt(Math.max(0, share * (1 - share)) / runs + Z ** 2 / (4 * runs ** 2));
  const scale = 1 + Z ** 2 / runs;
  return [Math.max(0, (centre - margin) / scale), Math.min(1, (centre + margin) / scale)];
}
