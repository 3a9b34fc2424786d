import { expect, test } from 'vitest';
import { play } from '../../../test/support/play.ts';
import { rapportSource } from './rapport.ts';
import { TRAUMA_SOURCES } from './stand-ins.ts';

function bereaved(settings?) {
  const sheet = { trauma: { will: 4 } };
  const game = play({ Odo: sheet, Mara: sheet, Ivo: sheet }, settings);
  game.do('kill');
  return { ...game, points: () => ['Mara', 'Ivo'].map((name) => game.status(name).trauma.points) };
}
const renamed = (high) => TRAUMA_SOURCES.with(-1, { name: high, points: '2d6' });

test('friends take the trauma of their Rapport, and a second time only if that is asked for', () => {
  const game = bereaved();
  expect(game.do('mourn', { rapport: 'high', target: 'Mara' })).toContain(
    'Mara: death of a High Rapport friend [stand-in]; +12 trauma',
  );
  expect(game.refusal('mourn', { rapport: 'medium', target: 'Mara' })).toContain('already');
  game.do('mourn', { rapport: 'medium', target: 'Ivo', again: true });
  expect(game.points()).toEqual([12, 3]);
});

test('in a battle it is held', () => {
  const game = bereaved();
  game.do('encounter-start');
  game.do('mourn', { rapport: 'high', target: 'Mara' });
  expect(game.status('Mara').trauma).toMatchObject({ points: 0, held: 12 });
});

test('the living are not mourned, and a second death, or a copy’s, is mourned afresh', () => {
  const game = bereaved();
  const mourning = { rapport: 'medium', target: 'Ivo' };
  game.do('mourn', mourning);
  game.do('copy', { count: 1 });
  game.do('revive');
  expect(game.refusal('mourn', mourning)).toContain('Odo is alive');
  game.do('kill', { who: ['Odo', 'Odo 2'] });
  for (const who of ['Odo', 'Odo 2']) game.do('mourn', { who, ...mourning });
  expect(game.points()).toEqual([0, 9]);
});

test('the GM’s own entry is used, dice and all', () => {
  const game = bereaved({ trauma: { traumaSources: renamed('a soulmate lost') } });
  expect(game.do('mourn', { rapport: 'high', target: ['Mara', 'Ivo'] }, [3, 4])).toContain('a soulmate lost');
  expect(game.points()).toEqual([7, 7]);
});

test('a list of the GM’s own is searched for the Rapport, and never guessed at', () => {
  const own = ['a long siege', 'Rapporto alto: morte', 'Ally dies (Medium Rapport)'].map((name) => ({
    name,
  }));
  expect(rapportSource('high', own)).toBe('Rapporto alto: morte');
  expect(rapportSource('medium', own)).toBe('Ally dies (Medium Rapport)');
  expect(
    rapportSource(
      'high',
      TRAUMA_SOURCES.map((_, place) => ({ name: `row ${place}` })),
    ),
  ).toBeUndefined();

  const game = bereaved({ trauma: { traumaSources: TRAUMA_SOURCES.slice(0, 3) } });
  expect(game.refusal('mourn', { rapport: 'high', target: 'Mara' })).toContain('none for that Rapport');
  game.do('mourn', { rapport: 'high', target: 'Mara', points: 5 });
  expect(game.points()).toEqual([5, 0]);
});

test('the dead are passed over, the one who is mourned among them', () => {
  const game = bereaved();
  game.do('kill', { who: 'Ivo' });
  const told = game.do('mourn', { rapport: 'high', target: ['Odo', 'Mara', 'Ivo'] });
  expect(told).toContain('Ivo: is dead, and takes no trauma');
  expect([game.status('Odo').trauma.points, ...game.points()]).toEqual([0, 12, 0]);
});
