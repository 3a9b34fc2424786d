import type { Command } from 'commander';
import type { Context } from '../context.ts';

/** `new-rulebook` and `check-rulebook`. */
export function addRulebookCommands(_program: Command, _context: Context): void {}
