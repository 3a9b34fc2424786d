import type { Command } from 'commander';
import type { Context } from '../context.ts';

/** `serve`. */
export function addServeCommand(_program: Command, _context: Context): void {}
