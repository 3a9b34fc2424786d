import type { SheetView } from '../../../api/api.ts';

/** Those that are optional are for the GM alone. */
export interface Readings {
  readonly status: 'active' | 'retiring' | 'retired' | 'dead';
  readonly luck: number;
  readonly luckModifier: number;
  readonly trauma: number;
  readonly questionMark: boolean;
  readonly desperate: boolean;
  readonly mayReturn: boolean;
  readonly settled: boolean;
  readonly scars: readonly string[];
  readonly die?: string | null;
  readonly score?: number;
  readonly trouble?: string | null;
  readonly record?: {
    readonly luck: number;
    readonly trauma: number;
    readonly complications: readonly string[];
  } | null;
}

export function readingsOf({ status, details }: SheetView): Readings {
  return { ...status, ...details } as unknown as Readings;
}
