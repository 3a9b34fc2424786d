import { LARGEST_CAMPAIGN } from '../exchange/campaign/size.ts';

/** Every limit on what a client may ask of the server. docs/sharing.md lists them. */
export const LIMITS = {
  bodyBytes: 2_000_000,
  /** A file that is sent to be imported or opened. */
  fileBytes: LARGEST_CAMPAIGN,
  /** How deep a body's lists and groups may nest. */
  nesting: 64,
  /** In one submission or preview. */
  steps: 1000,
  faces: 10_000,
  /** In one page of the log. */
  entries: 500,
  headersMs: 10_000,
  linksPerCampaign: 100,
  connectionsPerKey: 64,
  /** Connections that have shown no key yet, from all addresses together. */
  keylessConnections: 256,
  rate: {
    gm: { burst: 5000, perSecond: 1000 },
    player: { burst: 200, perSecond: 20 },
    /** By address: pages and their scripts, which need no key. */
    pages: { burst: 1000, perSecond: 100 },
    /** By address. */
    wrongKeys: { burst: 60, perSecond: 5 },
  },
} as const;
