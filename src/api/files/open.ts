import * as z from 'zod';
import { Campaign } from '../../campaign/campaign.ts';
import type { Rules } from '../../engine/rules.ts';
import { loadCampaign } from '../../exchange/campaign/json.ts';
import { Refusal } from '../../language/refusal.ts';
import { describeRestore } from '../backups/describe.ts';
import { FileFault, unlessFaulty } from '../ledger/fault.ts';
import { FILE_FAULTS } from '../ledger/messages.ts';
import { ownId } from '../request.ts';
import type { Call } from '../router.ts';
import { bestMatch, type IncomingFile, withIncoming } from '../store/incoming.ts';
import { applyRestore } from '../store/restore.ts';
import { planFrom } from '../store/restore-plan.ts';
import { tableView } from '../views/table.ts';
import type { OpenedFile } from './api.ts';

export const openRequest = z.object({
  request: ownId,
  name: z.string().max(300),
  /** For a campaign that has gone further than its file: keep `both`, or lose this many entries. */
  choice: z.union([z.literal('both'), z.coerce.number().int()]).optional(),
});

/** Sound rows may yet hold what scarbook never wrote, and a campaign that cannot be drawn would be in the way for good. */
function requireDrawable(incoming: IncomingFile, name: string, rules: Rules): void {
  try {
    const trial = new Campaign(rules);
    loadCampaign(incoming, trial.ledger);
    tableView(trial, 'en');
  } catch (error) {
    throw error instanceof Refusal ? error : new FileFault(FILE_FAULTS.damaged, name);
  }
}

/** Makes a file a new campaign, or brings the campaign that it is of up to it. Only the GM's `choice` can lose an entry. */
export function openFile(
  { host, campaigns, language }: Call,
  { request, name, choice }: z.output<typeof openRequest>,
  bytes: Uint8Array,
): OpenedFile {
  const { rules, folder } = host;
  const { disk } = folder;
  return withIncoming(disk, name, bytes, (incoming) => {
    requireDrawable(incoming, name, rules);
    const { seq, state } = incoming.head;
    const opened = (id: string, gained: number): OpenedFile => {
      // It has opened even if there is no room to note this.
      unlessFaulty(() => campaigns.open(id).markSaved({ seq, at: incoming.entries.at(-1)?.at ?? '' }));
      return { id, entries: seq, gained };
    };

    const match = bestMatch(disk, folder.paths(), incoming);
    if (!match || (match.ahead > 0 && choice === 'both'))
      return opened(
        campaigns.create(request, state.scene.title, ({ ledger }) => loadCampaign(incoming, ledger)),
        seq,
      );
    const { path, shared, ahead } = match;
    const [id, gained] = [folder.idOf(path), seq - shared];
    if (gained === 0 && ahead === 0) return opened(id, gained);

    // From here on, the file is restored as a backup would be.
    const plan = planFrom(disk, path, {
      number: 0,
      kind: 'automatic',
      at: '',
      entries: seq,
      file: incoming.file,
    });
    if (ahead > 0 && choice !== ahead)
      return {
        id,
        entries: seq,
        gained,
        replacing: describeRestore(plan, 'before', { disk, rules, language }),
      };
    campaigns.ifOpen(id)?.file.close();
    // The file holds all of a campaign that was only behind it, so that one's backup may rotate away.
    applyRestore(disk, path, plan, ahead > 0 ? 'replaced' : 'automatic');
    return opened(id, gained);
  });
}
