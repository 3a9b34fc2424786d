import { mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { crc32 } from 'node:zlib';
import {
  EMPTY_HEAD,
  type Entry,
  type Head,
  type Ledger,
  type LoggedEntry,
  type LogQuery,
} from '../campaign/ledger.ts';
import { MemoryLedger } from '../campaign/memory.ts';
import { formatOf, migrate } from './format.ts';
import { FILE_FAULTS } from './messages.ts';
import { FileFault, Sqlite } from './sqlite.ts';

interface Sealed {
  readonly body: string;
  readonly checksum: number;
}
type EntryRow = Sealed & { readonly undone: number };

const ENTRY = 'SELECT body, checksum, undone FROM entries';

/** A ledger in one SQLite file. The file is made by the first step that succeeds, never by looking. */
export class CampaignFile implements Ledger {
  readonly path: string;
  #sqlite: Sqlite | undefined;
  /** The head as last read, so that an unchanged one keeps its identity and is parsed once. */
  #known: { body: string; head: Head } | undefined;
  /** Inside a transaction, the head so far. It is written once, at the end. */
  #working: Head | undefined;
  /** Takes the file's place during its first transaction. */
  #draft: MemoryLedger | undefined;

  constructor(path: string) {
    this.path = resolve(path);
    this.#existing();
  }

  get exists(): boolean {
    return this.#existing() !== undefined;
  }

  head(): Head {
    if (this.#draft) return this.#draft.head();
    if (this.#working) return this.#working;
    const [row] = this.#all<Sealed>('SELECT body, checksum FROM head');
    if (!row) return EMPTY_HEAD;
    if (row.body !== this.#known?.body) this.#known = { body: row.body, head: this.#unseal<Head>(row) };
    return this.#known.head;
  }

  entry(seq: number): LoggedEntry | undefined {
    return this.#draft ? this.#draft.entry(seq) : this.#entries(`${ENTRY} WHERE seq = ?`, [seq])[0];
  }

  entryFor(request: string): LoggedEntry | undefined {
    return this.#draft
      ? this.#draft.entryFor(request)
      : this.#entries(`${ENTRY} WHERE request = ?`, [request])[0];
  }

  entries(query: LogQuery): LoggedEntry[] {
    if (this.#draft) return this.#draft.entries(query);
    const { who, before = Number.MAX_SAFE_INTEGER, after = 0, limit = -1 } = query;
    const [from, values] =
      who === undefined
        ? [`${ENTRY} WHERE seq < ? AND seq > ? ORDER BY seq`, []]
        : [
            `${ENTRY} JOIN mentions m USING (seq) WHERE m.who = ? AND m.seq < ? AND m.seq > ? ORDER BY m.seq`,
            [who],
          ];
    return this.#entries(`${from} DESC LIMIT ?`, [...values, before, after, limit]).reverse();
  }

  append(entry: Entry, head: Head): void {
    if (this.#draft) {
      this.#draft.append(entry, head);
      return;
    }
    const sqlite = this.#created();
    const body = JSON.stringify(entry);
    sqlite.run('INSERT INTO entries (seq, request, body, checksum) VALUES (?, ?, ?, ?)', [
      entry.seq,
      entry.request ?? null,
      body,
      crc32(body),
    ]);
    for (const who of entry.who) sqlite.run('INSERT INTO mentions VALUES (?, ?)', [who, entry.seq]);
    if (entry.target !== undefined)
      sqlite.run('UPDATE entries SET undone = ? WHERE seq = ?', [
        Number(entry.kind === 'undo'),
        entry.target,
      ]);
    this.#working = head;
  }

  transaction<T>(work: () => T): T {
    if (this.#draft || this.#working) return work();
    const sqlite = this.#existing();
    if (!sqlite) return this.#firstTransaction(work);
    try {
      return sqlite.transaction(() => {
        const before = this.head();
        this.#working = before;
        const result = work();
        if (this.#working !== before) {
          const body = JSON.stringify(this.#working);
          sqlite.run('INSERT OR REPLACE INTO head VALUES (1, ?, ?)', [body, crc32(body)]);
        }
        return result;
      });
    } finally {
      this.#working = undefined;
    }
  }

  /** A value that is kept beside the log and is no part of the story, such as an access key. */
  aside<T>(name: string): T | undefined {
    const [row] = this.#all<{ body: string }>('SELECT body FROM aside WHERE name = ?', [name]);
    return row && (JSON.parse(row.body) as T);
  }

  /** Undefined removes it. */
  setAside(name: string, value: unknown): void {
    if (value === undefined) this.#existing()?.run('DELETE FROM aside WHERE name = ?', [name]);
    else this.#created().run('INSERT OR REPLACE INTO aside VALUES (?, ?)', [name, JSON.stringify(value)]);
  }

  close(): void {
    this.#sqlite?.close();
    this.#sqlite = undefined;
  }

  /** Plays in memory first, so that a refusal leaves no empty file behind. */
  #firstTransaction<T>(work: () => T): T {
    const draft = new MemoryLedger();
    let result: T;
    this.#draft = draft;
    try {
      result = work();
    } finally {
      this.#draft = undefined;
    }
    if (draft.head().seq === 0) return result;

    this.#created();
    return this.transaction(() => {
      // Another process started the campaign meanwhile, so the work is done again on top of theirs.
      if (this.head().seq > 0) return work();
      for (const { undone: _, ...entry } of draft.entries({})) this.append(entry, draft.head());
      return result;
    });
  }

  #existing(): Sqlite | undefined {
    return this.#sqlite ?? (formatOf(this.path) > 0 ? this.#created() : undefined);
  }

  #created(): Sqlite {
    if (!this.#sqlite) {
      try {
        mkdirSync(dirname(this.path), { recursive: true });
      } catch (error) {
        throw new FileFault(FILE_FAULTS.unopenable, this.path, { cause: (error as Error).message });
      }
      const sqlite = new Sqlite(this.path);
      migrate(sqlite);
      this.#sqlite = sqlite;
    }
    return this.#sqlite;
  }

  #all<Row>(sql: string, values: readonly (string | number)[] = []): Row[] {
    return this.#existing()?.all<Row>(sql, values) ?? [];
  }

  #entries(sql: string, values: readonly (string | number)[]): LoggedEntry[] {
    return this.#all<EntryRow>(sql, values).map((row) => ({
      ...this.#unseal<Entry>(row),
      undone: row.undone === 1,
    }));
  }

  /** SQLite checks its own pages' structure, but would hand back a flipped bit in our text without a word. */
  #unseal<T>({ body, checksum }: Sealed): T {
    if (typeof body !== 'string' || crc32(body) !== checksum)
      throw new FileFault(FILE_FAULTS.damaged, this.path);
    return JSON.parse(body) as T;
  }
}
