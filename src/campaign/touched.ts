import type { Rules } from '../engine/rules.ts';
import { type Status, statusOf } from '../engine/state/status.ts';
import type { Outcome } from './campaign.ts';

/** The status of everyone whom an outcome may have changed, by name. */
export function statusesAfter({ entry, state }: Outcome, { rulebooks }: Rules): Record<string, Status> {
  if (!entry) return {};
  // A setting can change what every sheet reads.
  const everyone = entry.changes.some(({ path }) => path[0] === 'scene' && path[1] === 'settings');
  const touched = state.characters.filter(({ id }) => everyone || entry.who.includes(id));
  return Object.fromEntries(touched.map((each) => [each.name, statusOf(each, state.scene, rulebooks)]));
}
