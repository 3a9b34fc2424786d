import { Campaign } from '../../campaign/campaign.ts';
import type { Data } from '../../engine/data.ts';
import type { Rules } from '../../engine/rules.ts';
import { EMPTY_STATE } from '../../engine/state/state.ts';
import { labFor } from '../../lab/declared.ts';
import { Wording } from '../../lab/wording.ts';
import { retirement } from './index.ts';
import { futureOf, RETIREE, type RetirementOdds } from './lab/odds.ts';
import { type TableAssumptions, type TableRow, table } from './lab/table.ts';

export { type RetirementOdds, retirement, type TableRow };

/** What becomes of one character who retires. `settings` are the rulebook's, such as `tie`. */
export function retirementOdds(
  { luck, trauma, die, ...settings }: Record<'luck' | 'trauma' | 'die', number | string> & Data,
  rules: Rules,
): RetirementOdds {
  const campaign = new Campaign(rules);
  if (Object.keys(settings).length > 0) campaign.submit({ do: 'settings', retirement: settings });
  campaign.submit([
    { do: 'add', name: RETIREE, retirement: { luck, trauma } },
    { do: 'retirement.retire', who: RETIREE, die },
  ]);
  return futureOf(labFor(retirement, campaign.state, new Wording(rules, 'en')), RETIREE);
}

export function retirementTable(
  { tie = 'fails', population = 'published' }: Partial<TableAssumptions>,
  rules: Rules,
): TableRow[] {
  return table.solve(labFor(retirement, EMPTY_STATE, new Wording(rules, 'en')), { tie, population }).rows;
}
