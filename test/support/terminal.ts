import { CliContext } from '../../src/cli/context.ts';
import { drawParty } from '../../src/cli/sheets/party.ts';

/** What `scarbook status` prints for a game. */
export const draw = ({ campaign }, language = 'en') =>
  drawParty(campaign.state, [], new CliContext(campaign.rules, language, {})).join('\n');
