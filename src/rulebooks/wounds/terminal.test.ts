import { expect, test } from 'vitest';
import { play, traits } from '../../../test/support/play.ts';
import { draw } from '../../../test/support/terminal.ts';

test('the wound grid fills upward, with its modifiers, double border, death sequence and dice', () => {
  const game = play({ Mara: { wounds: traits({}, 2) } });
  game.do('hit', { trait: 'PHY', hp: 3 }, [9]);
  game.do('hit', { trait: 'AST', hp: 9 });
  game.do('treat', { trait: 'PHY' });
  expect(draw(game)).toContain(`
  Wounds: dying
             PHY 3/8*         MEN 1/8*         SPI 0/8*         AST 8/8*
             [■][ ][ ][ ]( )  [ ][ ][ ][ ]( )  [ ][ ][ ][ ]( )  [■][■][■][■]( )
             [■][■][2]║3║( )  [■][1][2]║3║( )  [ ][1][2]║3║( )  [■][■][■]║■║(■)
    Shock     –  2  4  6       –  2  4  6       –  2  4  6       –  2  4  6
    Survival  –  –  1  3       –  –  1  3       –  –  1  3       –  –  1  3
             Wounded −1       Scratched                         Critical −4
             ✚ Treated
    ▸ Dying, and unconscious`);
  expect(draw(game)).toMatch(/\n\* Our stand-in/);
});

test('a tall sheet is folded with every box drawn, and the book’s own needs no footnote', () => {
  const sheet = { columns: [{ name: 'Only', boxes: 45 }], modifiers: [1, 2, 3], critical: 45, deathBoxes: 1 };
  const drawn = draw(play({ Golem: { wounds: traits({}, { sheet }) } }));
  expect(drawn.split('\n\n')[1].match(/[[║].[\]║]/g)).toHaveLength(4 * 45);
  expect(drawn).not.toContain('*');
});
