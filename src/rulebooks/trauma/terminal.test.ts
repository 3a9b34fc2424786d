import { expect, test } from 'vitest';
import { play } from '../../../test/support/play.ts';
import { draw } from '../../../test/support/terminal.ts';

test('the trauma track shows how the pools make the degree, and what is waiting', () => {
  const game = play({ Ivo: { trauma: { will: -2, points: 5, lasting: 2 } } });
  game.do('encounter-start', { terror: [{ side: 'foes', source: 'a mob', value: 4 }] });
  game.do('gain-trauma', { points: 1, now: true });
  expect(draw(game)).toContain(`
  Terror 4 on the side “foes”: a mob

━━ Ivo · party ━━
  Trauma: Degree 2/6 · Factor 3 · Maximum 18 · Will (bWILL) -2
    Trauma points   ■■■│■■■│□□□│□□□│□□□│□□□  6 → 2
    Lasting trauma  ■■□│□□□│□□□│□□□│□□□│□□□  2 → 0
    Terror          ■■■│■□□│□□□│□□□│□□□│□□□  4 → 1
    Degree          2 + 0 + 1 = 3`);
  expect(draw(game)).toContain('Degree 3 arrives when this turn or phase ends');
});
