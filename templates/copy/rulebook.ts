// Your copy of scarbook's retirement rulebook. The rules start in index.ts, and card.ts says how they are drawn.
import { defineRulebook } from 'scarbook';
import { retirement as original } from '../../src/rulebooks/retirement/index.ts';
import { CARD } from './retirement.ts';

const readings = Object.entries(original.status).map(([name, reading]) => [
  name,
  { ...reading, ...CARD[name] },
]);

export default defineRulebook({
  ...original,
  name: 'my-rulebook',
  // The two have the same steps, so scarbook's own is set aside while this one is loaded.
  replaces: 'retirement',
  status: Object.fromEntries(readings),
});
