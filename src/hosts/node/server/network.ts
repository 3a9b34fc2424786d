import type { Network } from '../../../api/host.ts';
import { LIMITS } from '../../../api/limits.ts';
import { REFUSALS as API_REFUSALS } from '../../../api/messages.ts';
import { REFUSALS } from '../messages.ts';
import { requireKey } from './auth.ts';
import type { Connections } from './connections.ts';
import type { GmKeys } from './keys.ts';
import type { Sharing } from './sharing.ts';
import { sendCloseReason } from './stream.ts';

/** The server's keys, connections and sharing, as the API uses them. */
export function networkOf(keys: GmKeys, connections: Connections, sharing: Sharing): Network {
  const disconnect: Network['disconnect'] = (key, reason) => {
    if (reason) sendCloseReason(connections.heldBy(key), reason);
    connections.end(key);
  };
  return {
    disconnect,
    requireGm: requireKey((key) => keys.includes(key), LIMITS.rate.gm, REFUSALS.key, connections),
    requirePlayer: (accepts) => requireKey(accepts, LIMITS.rate.player, API_REFUSALS.link, connections),
    status: () => ({
      on: sharing.on,
      origins: sharing.origins,
      gmPhone: keys.phone === undefined ? null : `/#key=${keys.phone}`,
    }),
    setSharing: (on) => (on ? sharing.switchOn() : sharing.switchOff()),
    setGmPhone(on) {
      const { phone } = keys;
      keys.setPhone(on);
      if (phone && !on) disconnect(phone, 'revoked');
    },
  };
}
