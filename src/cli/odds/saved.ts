import { existsSync } from 'node:fs';
import { EMPTY_STATE, type State } from '../../engine/state/state.ts';
import { Refusal } from '../../language/refusal.ts';
import type { Context } from '../context.ts';
import { REFUSALS } from './messages.ts';

/** What the odds start from: the campaign that `--campaign` names, else with `orDefault` the default one. */
export async function startingState(context: Context, orDefault = false): Promise<State> {
  const named = context.options.campaign !== undefined;
  if (!named && !(orDefault && existsSync(context.campaignPath))) return EMPTY_STATE;
  return context.withCampaign(({ state }, file) => {
    if (named && file.head().seq === 0) throw new Refusal(REFUSALS.noCampaign, { file: file.path });
    return state;
  });
}
