import { MIGRATIONS, type Migrations } from './format.ts';

/** How a campaign's file is opened. */
export interface Access {
  readonly migrations: Migrations;
  /** Whether to block while another program has it locked. A server must not, and tries again later. */
  readonly waits: boolean;
}

export function accessWith(options: Partial<Access>): Access {
  return { migrations: MIGRATIONS, waits: true, ...options };
}
