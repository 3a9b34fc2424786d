import { expect, test } from 'vitest';
import { openTable } from './table.ts';

const gain = (points) => [{ do: 'gain-trauma', who: 'Ivo', points }];
const pointsOf = ({ characters }) =>
  characters.find(({ name }) => name === 'Ivo').sheets.trauma.status.points;

async function rollingTable() {
  const table = await openTable({ faces: () => 1 });
  return {
    ...table,
    begin: (device, steps) => table.ok('POST', '/steps', { request: device, device, steps, dice: [] }),
    move: (request, device, move) => table.gm('POST', '/rolls', { request, device, move }),
    rolls: async () => (await table.ok('GET', '/table')).pending,
  };
}

test('the rest of a roll follows the faces that were entered', async () => {
  const { begin, move } = await rollingTable();
  await begin('phone', gain('2d10'));
  const impossible = await move('phone', 'phone', { do: 'roll-rest', dice: [11] });
  expect(impossible.json.error.message).toMatch(/A d10 cannot show 11/);
  const { table } = (await move('phone', 'phone', { do: 'roll-rest', dice: [0] })).json;
  expect([pointsOf(table), table.pending]).toEqual([11, []]);
});

test('two devices roll at once, and other steps pass meanwhile', async () => {
  const { begin, move, play, rolls } = await rollingTable();
  await begin('phone', gain('1d6'));
  await begin('laptop', gain('1d4'));
  await play({ do: 'note', who: 'Ivo', notes: 'owes the guild' });
  expect(await rolls()).toMatchObject([{ needs: { sides: 6 } }, { needs: { sides: 4 } }]);
  await move('laptop', 'laptop', { do: 'enter', dice: [2] });
  const last = await move('phone', 'phone', { do: 'enter', dice: [5] });
  const again = await move('phone', 'phone', { do: 'enter', dice: [5] });
  expect(again.json.entry).toEqual(last.json.entry);
  expect([pointsOf(again.json.table), again.json.table.pending]).toEqual([7, []]);
});

test('another device must take a roll over before it can enter or cancel it', async () => {
  const { begin, move, rolls } = await rollingTable();
  await begin('phone', gain('2d6'));
  await move('phone', 'phone', { do: 'enter', dice: [3] });
  expect((await move('phone', 'laptop', { do: 'cancel' })).status).toBe(400);
  await move('phone', 'laptop', { do: 'take-over' });
  expect((await move('phone', 'phone', { do: 'enter', dice: [3, 6] })).json.error.message).toMatch(
    /taken this roll over/,
  );
  expect(await rolls()).toMatchObject([{ device: 'laptop', dice: [3] }]);
});

test.each([
  ['is against another target', { do: 'hit', who: 'Mara', trait: 'PHY', hp: 10 }],
  ['is impossible', { do: 'remove', who: 'Mara' }],
])('a roll is cancelled when a later step means that it %s', async (_, meanwhile) => {
  const { begin, move, play, rolls } = await rollingTable();
  await begin('phone', [{ do: 'hit', who: 'Mara', trait: 'PHY', hp: 12 }]);
  await play(meanwhile);
  expect(await rolls()).toMatchObject([{ needs: null }]);
  expect((await move('phone', 'phone', { do: 'enter', dice: [3] })).json.error.message).toMatch(/cancelled/);
});
