import { expect, test } from 'vitest';
import { play } from '../../../test/support/play.ts';
import { draw } from '../../../test/support/terminal.ts';
import { builtIn, defineRulebook, z } from '../../index.ts';
import { withHangingIndent } from '../terminal.ts';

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

test('the scene has a day and a phase only where a rulebook in play does', () => {
  const scene = (parts, language?) => {
    const book = defineRulebook({ name: 'skirmish', sheet: z.object({}), status: {}, actions: {}, ...parts });
    const game = play({ Vey: { skirmish: {} } }, undefined, builtIn.with(book));
    game.do('encounter-start');
    return draw(game, language).split('\n').slice(0, 2);
  };
  const parts = {
    phase: 'volley',
    moments: { dayEnd: { rule() {} } },
    messages: { 'word.volley': { en: 'volley', it: 'tiro' } },
  };
  expect(scene({})).toEqual(['Session 1', 'In a battle: round 1']);
  expect(scene(parts)).toEqual(['Session 1, day 1', 'In a battle: round 1, volley phase']);
  expect(scene(parts, 'it')).toEqual(['Sessione 1, giorno 1', 'In battaglia: round 1, fase di tiro']);
});

test('a long line breaks at spaces, under its number', () => {
  expect(withHangingIndent(' 1. one two three four', 14)).toBe(' 1. one two\n      three\n      four');
});
