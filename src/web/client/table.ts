import { createContext, use } from 'react';
import type { CharacterView, RulebookDeclaration, Step, TableView } from '../../server/api.ts';
import type { Submission, Submitted } from '../../server/steps/api.ts';
import { useDeclarations } from './declarations.ts';
import { draftKey } from './drafts.ts';
import { useStored } from './stored.ts';

/** The campaign that is open. */
export interface OpenTable {
  readonly id: string;
  /** `/campaigns/ID`, which its API paths start with. */
  readonly path: string;
  readonly table: TableView;
  readonly connected: boolean;

  /** Takes steps as one entry, with the table's dice if the GM rolls their own. It throws a `Problem`. */
  submit(steps: readonly Step[]): Promise<Submitted>;
  /** `submit` for a lone button: a refusal is shown where results are. */
  take(...steps: readonly Step[]): void;
  /** Goes on with the step that is waiting for dice. */
  resume(faces: Pick<Submission, 'dice' | 'rollRest'>): Promise<Submitted>;
  /** Gives that step up, and brings back the form that it came from. */
  dropRoll(): Promise<void>;
}

export const TableContext = createContext<OpenTable | null>(null);

export function useTable(): OpenTable {
  return use(TableContext) as OpenTable;
}

/** What the GM has filled in but not yet confirmed. It belongs to this tab and campaign, and outlives a reload. */
export function useDraft<T>(name: string, initial: T): [T, (value: T | undefined) => void] {
  return useStored(sessionStorage, draftKey(useTable().id, name), initial);
}

export function inPlay({ standing: { dead, away, shelved } }: CharacterView): boolean {
  return !dead && !away && !shelved;
}

export function useRulebooksInUse(): RulebookDeclaration[] {
  const { table } = useTable();
  return useDeclarations().rulebooks.filter(({ name }) => table.rulebooks.includes(name));
}
