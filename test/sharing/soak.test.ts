import { expect, test } from 'vitest';
import { soak } from '../../bench/sharing/soak.mjs';

test('through kills of the server no confirmed step is lost, none counts twice, and all clients agree', async () => {
  const result = await soak({ clients: 8, steps: 200, kills: 4, minutes: 1.5 });
  expect(result).toMatchObject({ killed: 4, lost: 0, twice: 0, behind: 0 });
  expect(result.resent).toBeGreaterThan(0);
});
