import { expect, test } from 'vitest';
import { openTable } from './table.ts';

const gain = (points) => [{ do: 'gain-trauma', who: 'Ivo', points }];
const pointsOf = ({ characters }) =>
  characters.find(({ name }) => name === 'Ivo').sheets.trauma.status.points;

test('the rest of a roll follows the faces that were entered, for the step that they were entered for', async () => {
  const { ok } = await openTable({ faces: () => 1 });
  const waiting = await ok('POST', '/steps', { request: 'a', steps: gain('2d10'), dice: [0] });
  expect(waiting.table.pending).toMatchObject({ dice: [0], needs: { sides: 10 } });
  const { table } = await ok('POST', '/steps', { request: 'a', steps: gain('2d4'), rollRest: true });
  expect([pointsOf(table), table.pending]).toEqual([11, null]);
});
