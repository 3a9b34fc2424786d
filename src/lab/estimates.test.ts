import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { TooLarge } from '../odds/limits.ts';
import { withEstimates } from './estimates.ts';

beforeEach(() => void vi.useFakeTimers({ toFake: ['performance'] }));
afterEach(() => void vi.useRealTimers());

/** Answers a question whose variants each take `exactMs` to solve and `runMs` for a run, on a clock that only they move. */
function answered({
  exactMs,
  runMs = 0.01,
  setupMs = 0,
  variants = 1,
  tooLarge = false,
  simulate = undefined,
}) {
  const shown = [];
  const answer = ({ simulate: runs, progress }) => {
    for (let variant = 0; variant < variants; variant++) {
      for (let tenth = 0; tenth < 10; tenth++) {
        progress?.({ variant, variants, done: runs ? (runs * tenth) / 10 : tenth });
        vi.advanceTimersByTime((runs ? setupMs + runs * runMs : exactMs) / 10);
      }
    }
    if (tooLarge && !runs) throw new TooLarge('states', 1);
    return runs ?? 'exact';
  };
  const started = performance.now();
  const final = withEstimates(
    answer,
    simulate,
    (each) => shown.push(each),
    () => undefined,
  );
  return { shown, final, took: performance.now() - started };
}

test('a quick answer comes alone, as does one that is nearly done', () => {
  expect(answered({ exactMs: 400 })).toMatchObject({ shown: [], final: 'exact' });
  expect(answered({ exactMs: 9, variants: 100 })).toMatchObject({ shown: [], final: 'exact' });
});

test('a slow answer comes after ever larger samples', () => {
  expect(answered({ exactMs: 9000 })).toMatchObject({
    shown: [100, 1000, 5000, 20_000, 100_000],
    final: 'exact',
  });
  expect(answered({ exactMs: 0, runMs: 1, simulate: 10_000 })).toMatchObject({
    shown: [100, 1000],
    final: 10_000,
  });
});

test('a question that is too large keeps its largest sample that is worth the wait', () => {
  expect(answered({ exactMs: 10, setupMs: 4000, tooLarge: true }).final).toBe(100_000);
  expect(answered({ exactMs: 10, runMs: 2, tooLarge: true })).toMatchObject({
    shown: [100, 1000],
    final: 5000,
  });
});

test('samples of many variants give way to a solve that is quicker than they are', () => {
  const { shown, took } = answered({ exactMs: 10, runMs: 1, variants: 300 });
  expect(shown).toEqual([]);
  expect(took).toBeLessThan(3500);
});
