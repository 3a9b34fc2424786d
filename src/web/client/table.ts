import { createContext, use } from 'react';
import type { CharacterView, MomentName, RulebookDeclaration, Step, TableView } from '../../api/api.ts';
import type { RollMove, Submission, Submitted } from '../../api/steps/api.ts';
import { useDeclarations } from './declarations.ts';
import { useStored } from './stored.ts';

/** The campaign that is open. */
export interface OpenTable {
  readonly id: string;
  /** `/campaigns/ID`, which its API paths start with. */
  readonly path: string;
  /** A workshop's trial is kept by the page, which sends it along. */
  readonly sentWithForecasts?: object;
  readonly table: TableView;
  readonly connected: boolean;

  /** Sends a form's submission, with the table's dice if the GM rolls their own. Forms go through `useForm`. */
  post(route: 'steps' | 'steps/lookup', submission: Submission): Promise<Submitted>;
  /** Takes a lone button's steps as one entry. A refusal is shown where results are. */
  take(...steps: readonly Step[]): void;
  /** Acts on a step that is waiting for dice. */
  roll(request: string, move: RollMove): Promise<Submitted>;
  /** What the server calls this tab, once it has begun a roll or taken one over. */
  readonly device: string | null;
}

export const TableContext = createContext<OpenTable | null>(null);

export function useTable(): OpenTable {
  return use(TableContext) as OpenTable;
}

export const draftKey = (campaign: string, name: string): string => `scarbook.${campaign}.${name}`;

/** State of this tab and campaign that outlives a reload. What leads to a step belongs in `useForm`. */
export function useTabState<T>(name: string, initial: T): [T, (value: T | undefined) => void] {
  return useStored(sessionStorage, draftKey(useTable().id, name), initial);
}

export function inPlay({ standing: { dead, away, shelved } }: CharacterView): boolean {
  return !dead && !away && !shelved;
}

export function useRulebooksInUse(): RulebookDeclaration[] {
  const { table } = useTable();
  return useDeclarations().rulebooks.filter(({ name }) => table.rulebooks.includes(name));
}

/** Whether any rulebook in use has a handler for a moment. */
export function useHandled(): (moment: MomentName) => boolean {
  const books = useRulebooksInUse();
  return (moment) => books.some(({ moments }) => moments[moment]);
}
