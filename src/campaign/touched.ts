import type { Rules } from '../engine/rules.ts';
import { type Status, statusOf } from '../engine/state/status.ts';
import type { Outcome } from './campaign.ts';

/** The status of everyone whom an outcome may have changed, by name. */
export function statusesAfter({ entry, state }: Outcome, rules: Rules): Record<string, Status> {
  if (!entry) return {};
  const { rulebooks } = rules.forScene(state.scene);
  // A setting or a rulebook can change what every sheet reads.
  const everyone = entry.changes.some(
    ({ path }) => path[0] === 'scene' && ['settings', 'sources'].includes(String(path[1])),
  );
  const touched = state.characters.filter(({ id }) => everyone || entry.who.includes(id));
  return Object.fromEntries(touched.map((each) => [each.name, statusOf(each, state.scene, rulebooks)]));
}
