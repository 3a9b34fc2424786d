import { expect, test } from 'vitest';
import { play, traits } from '../../../test/support/play.ts';
import { builtIn, defineRulebook, z } from '../../index.ts';
import { Context } from '../context.ts';
import { withHangingIndent } from '../terminal.ts';
import { drawParty } from './party.ts';

const draw = ({ campaign }, language = 'en') =>
  drawParty(campaign.state, [], new Context(campaign.rules, language, {})).join('\n');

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

test('scars and the question mark are shown, and in a crowd the dead fold away', () => {
  const game = play({ Brenna: { retirement: { luck: 13 } }, A: {}, B: {}, C: {} });
  game.do('saved', { scar: 'a limp' });
  game.do('saved');
  game.do('kill', { who: 'C' });
  expect(draw(game)).toContain('Luck 13 (+1) · Trauma score 2?\n    Scars  a limp · 1 not described');
  expect(draw(game, 'it')).toMatch(/Cicatrici.*omesse.*: C \(senza vita\)$/s);
});

test('any other rulebook is drawn from what it declares', () => {
  const status = {
    stress: { read: () => 2, show: 'meter', max: () => 5 },
    harm: { read: () => 1, show: 'boxes', max: () => 3 },
    haunted: { read: () => true, show: 'condition' },
    cold: { read: () => false, show: 'condition' },
    vice: { read: () => 'dice', show: 'value' },
    unshown: { read: () => 9 },
  };
  const rules = builtIn.with(defineRulebook({ name: 'nerves', sheet: z.object({}), status, actions: {} }));
  expect(draw(play({ Vey: { nerves: {} } }, undefined, rules)).split('━━\n')[1]).toBe(
    '  Nerves: Haunted\n    Stress  ■■□□□  2/5\n    Harm    ■ □ □  1/3\n    Vice    dice',
  );
});

test('a long line breaks at spaces, under its number', () => {
  expect(withHangingIndent(' 1. one two three four', 14)).toBe(' 1. one two\n      three\n      four');
});
