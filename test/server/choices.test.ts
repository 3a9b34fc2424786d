import { expect, test } from 'vitest';
import { builtIn } from '../../src/index.ts';
import grit from '../fixtures/grit.ts';
import { openTable } from './table.ts';

const STRIKE = [{ do: 'strike', who: 'Ada', points: '1d6' }];
const gritOf = ({ characters }) => characters[0].sheets.grit.status;

/** scarbook's dice show 2, then 1, then 2, and so on, so a die that is rolled again shows. */
async function choosingTable() {
  let thrown = 0;
  const options = { rules: builtIn.with(grit), faces: () => 2 - (thrown++ % 2) };
  const table = await openTable({ ...options, steps: [{ do: 'add', name: 'Ada', grit: { grit: 2 } }] });
  return {
    ...table,
    restart: () => table.restart(options),
    begin: (more = {}) =>
      table.ok('POST', '/steps', { request: 'hit', device: 'phone', steps: STRIKE, ...more }),
    move: (move, device = 'phone') => table.ok('POST', '/rolls', { request: 'hit', device, move }),
  };
}

test('the dice that fell before a choice stay through a resent step, a restart and a take-over', async () => {
  const { begin, move, restart } = await choosingTable();
  const first = (await begin()).table.pending;
  expect(first).toMatchObject([{ dice: [2], choice: { name: 'Ada', question: 'Spend grit to soak 2?' } }]);
  expect(JSON.stringify(first[0].choice.told)).toContain('is struck for 2');
  await restart();
  expect((await begin()).table.pending).toEqual(first);
  await move({ do: 'take-over' }, 'laptop');
  const second = await move({ do: 'answer', answers: [true] }, 'laptop');
  expect(second.table.pending).toMatchObject([
    { dice: [2, 1], choice: { question: 'Spend grit to soak 1?' } },
  ]);
  // Its answer was lost, so the same tap is sent again.
  expect((await move({ do: 'answer', answers: [true] }, 'laptop')).table.pending).toEqual(
    second.table.pending,
  );
  const { table } = await move({ do: 'answer', answers: [true, false] }, 'laptop');
  expect([gritOf(table), table.pending]).toMatchObject([{ grit: 1, hurt: 1 }, []]);
});

test('a face that is taken back takes the later answers with it, and rolling the rest still asks', async () => {
  const { begin, move } = await choosingTable();
  await begin({ dice: [] });
  await move({ do: 'enter', dice: [2] });
  expect((await move({ do: 'answer', answers: [true] })).table.pending).toMatchObject([
    { needs: { sides: 2 } },
  ]);
  await move({ do: 'enter', dice: [] });
  const { table } = await move({ do: 'roll-rest', dice: [] });
  expect(table.pending).toMatchObject([{ dice: [2], answers: [], choice: { default: true } }]);
});

test('a choice is cancelled when a later step means that it is no longer there', async () => {
  const { begin, play } = await choosingTable();
  await begin();
  const { table } = await play({ do: 'correct', who: 'Ada', field: 'grit.spent', value: 2, reason: 'spent' });
  expect(table.pending).toMatchObject([{ cancelled: expect.stringContaining('cancelled') }]);
  expect(table.pending[0].choice).toBeUndefined();
});

test('a program that names no device gets the default', async () => {
  const { play } = await choosingTable();
  expect(gritOf((await play(...STRIKE)).table)).toMatchObject({ grit: 0, hurt: 0 });
});
