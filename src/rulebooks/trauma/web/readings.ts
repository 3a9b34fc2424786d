import type { SheetView } from '../../../api/api.ts';

export interface Readings {
  readonly factor: number;
  readonly max: number;
  readonly points: number;
  readonly lasting: number;
  readonly terror: number;
  readonly held: number;
  readonly today: number;
  readonly degree: number;
  readonly totalDegree: number;
  readonly nerve: string;
  readonly will: number;
  readonly modifiers: readonly {
    readonly name: string;
    readonly amount: number;
    readonly days: number | null;
  }[];
}

export function readingsOf({ status, details }: SheetView): Readings {
  return { ...status, ...details } as unknown as Readings;
}
