import { EMPTY_STATE, type State } from '../../engine/state.ts';
import { Refusal } from '../../language/refusal.ts';
import type { Context } from '../context.ts';
import { REFUSALS } from './messages.ts';

/** What the odds start from: the campaign that `--campaign` names, and never the default one. */
export async function startingState(context: Context): Promise<State> {
  if (context.options.campaign === undefined) return EMPTY_STATE;
  return context.withCampaign(({ state }, file) => {
    if (file.head().seq === 0) throw new Refusal(REFUSALS.noCampaign, { file: file.path });
    return state;
  });
}
