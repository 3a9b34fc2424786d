import { builtIn } from '../built-in.ts';
import type { Rules } from '../engine/rules.ts';

/** The built-in rules, and the rulebooks in the files that `--rulebook` names. */
export async function loadRulebooks(paths: readonly string[]): Promise<Rules> {
  if (paths.length === 0) return builtIn;
  const { loadRules } = await import('../hosts/node/rulebook-files.ts');
  return loadRules(paths, builtIn);
}
