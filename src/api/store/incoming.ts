/** A campaign's file that the GM brings from elsewhere. */

import type { CampaignCopy } from '../../exchange/campaign/json.ts';
import { Database } from '../ledger/database.ts';
import { selectEntries } from '../ledger/entries.ts';
import { FileFault, ifReadable, onFile, unlessUnopenable } from '../ledger/fault.ts';
import { HEADER, hasMagic, migrate, validateHeader } from '../ledger/format.ts';
import { FILE_FAULTS } from '../ledger/messages.ts';
import { readHead, verify } from '../ledger/rows.ts';
import { type Disk, withScratch } from './disk.ts';
import { ifCampaign } from './inspect.ts';
import { lossIn } from './restore-plan.ts';
import { withSqlite } from './sqlite.ts';

export interface IncomingFile extends CampaignCopy {
  /** Where it lies for the moment. */
  readonly file: string;
}

/** A stored campaign that began as an incoming file did. */
export interface Match {
  readonly path: string;
  /** How many entries the two have in common, and how many more the stored one has. */
  readonly shared: number;
  readonly ahead: number;
}

function objectsIn(database: Database): string[] {
  const sql = `SELECT hex(type || ' ' || name) AS object FROM campaign.sqlite_schema`;
  return database.all<{ object: string }>(sql).map(({ object }) => object);
}

/** A view in a table's place would run a stranger's SQL, which need never end. */
function hasOnlyOurTables(disk: Disk, incoming: Database): boolean {
  const model = new Database(incoming.file, disk.connect());
  try {
    model.exec(`ATTACH ':memory:' AS campaign`);
    migrate(model);
    const ours = objectsIn(model);
    return objectsIn(incoming).every((object) => ours.includes(object));
  } finally {
    model.close();
  }
}

/** Lends `use` a file once all of it has been found sound. A refusal calls it by its `name`. */
export function withIncoming<T>(
  disk: Disk,
  name: string,
  bytes: Uint8Array,
  use: (incoming: IncomingFile) => T,
): T {
  const damaged = new FileFault(FILE_FAULTS.damaged, name);
  if (bytes.length < HEADER.length || !hasMagic(bytes)) throw new FileFault(FILE_FAULTS.otherKind, name);
  validateHeader(bytes, name);
  const file = disk.temporaryPath();
  return withScratch(disk, file, () => {
    const copy = ifReadable(() => {
      onFile(name, () => disk.write(file, bytes));
      return withSqlite(disk, file, (sqlite) => {
        if (!hasOnlyOurTables(disk, sqlite)) throw damaged;
        const head = verify(sqlite);
        return {
          head,
          entries: selectEntries(sqlite, 'ORDER BY seq', []).map(({ undone: _, ...entry }) => entry),
        };
      });
    });
    if (!copy?.head.seq) throw damaged;
    return use({ ...copy, file });
  });
}

function matchAt(disk: Disk, path: string, { file }: IncomingFile): Match | undefined {
  disk.shared?.replayJournal(disk, path);
  return ifCampaign(disk, path, (sqlite) => {
    sqlite.attach(file, 'backup', { readOnly: true });
    const firstOf = (schema: string): string => `(SELECT body FROM ${schema}.entries WHERE seq = 1)`;
    if (!sqlite.number(`SELECT ${firstOf('campaign')} = ${firstOf('backup')}`)) return undefined;
    return sqlite.snapshot(() => {
      const ahead = lossIn(sqlite).entries;
      return { path, shared: readHead(sqlite).seq - ahead, ahead };
    });
  });
}

/** Of several copies of a campaign, the one that has most in common with the file, and then least of its own. */
export function bestMatch(disk: Disk, paths: readonly string[], incoming: IncomingFile): Match | undefined {
  return paths
    .flatMap((path) => unlessUnopenable(() => matchAt(disk, path, incoming)) ?? [])
    .sort((a, b) => b.shared - a.shared || a.ahead - b.ahead)[0];
}
