import { expect, test } from 'vitest';
import { play } from '../../../test/support/play.ts';
import { draw } from '../../../test/support/terminal.ts';

test('scars and the question mark are shown, and in a crowd the dead fold away', () => {
  const game = play({ Brenna: { retirement: { luck: 13 } }, A: {}, B: {}, C: {} });
  game.do('saved', { scar: 'a limp' });
  game.do('saved');
  game.do('kill', { who: 'C' });
  expect(draw(game)).toContain('Luck 13 (+1) · Trauma score 2?\n    Scars  a limp · 1 not described');
  expect(draw(game, 'it')).toMatch(/Cicatrici.*omesse.*: C \(senza vita\)$/s);
});
