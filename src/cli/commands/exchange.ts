import type { Command } from 'commander';
import type { Context } from '../context.ts';

/** `import`, `export` and `restore`. */
export function addExchangeCommands(_program: Command, _context: Context): void {}
