import type { Command } from 'commander';
import type { Context } from '../context.ts';

/** `odds` and `table`. */
export function addOddsCommands(_program: Command, _context: Context): void {}
