import { expect, test } from 'vitest';
import { play } from '../../../test/support/play.ts';
import { draw } from '../../../test/support/terminal.ts';

test('hit points take one line, with the clock, and what a save has cost goes under it', () => {
  const game = play({ Brenna: { dcc: { hp: 4, damage: 4, level: 1, stamina: 9 } } });
  game.do('bleed');
  expect(draw(game)).toMatch(/HP □□□□ 0\/4 · Level 1 · Stamina 9 · Bleeding: last round/);
  game.do('heal', { points: 3, scar: 'a limp' });
  expect(draw(game)).toMatch(/■■■□ 3\/4 · Level 1 · Stamina 8\n +Lost for good +Stamina −1\n +Scars +a limp/);
});
