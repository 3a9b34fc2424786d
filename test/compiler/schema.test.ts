import { expect, test } from 'vitest';
import * as z from 'zod';
import { FORMAT } from '../../src/engine/compiler/format.ts';

// After a change to the format, `vitest run -u` writes the file again.
test('the published JSON Schema is the format’s own', async () => {
  const schema = z.toJSONSchema(FORMAT.meta({ title: 'A scarbook rulebook' }), { reused: 'ref' });
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot('../../docs/rulebook.schema.json');
});
