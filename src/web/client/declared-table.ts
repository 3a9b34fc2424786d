import { useState } from 'react';
import type { Declarations, TableView } from '../../api/api.ts';
import { useDeclarations } from './declarations.ts';
import { type Problem, useFetched } from './http.ts';
import type { Live } from './live.ts';

export interface DeclaredTable {
  readonly table: TableView;
  readonly declarations: Declarations;
}

/** A live table with its declarations. When its rulebooks change, the last pair stays until theirs have come. */
export function useDeclaredTable(
  id: string,
  { value: table, problem: down }: Live<TableView>,
): { shown?: DeclaredTable; problem?: Problem } {
  const usual = useDeclarations();
  const [last, setLast] = useState<DeclaredTable>();
  const [missedAt, setMissedAt] = useState<number>();
  const wanted = table?.ownRules;
  const path = wanted === undefined ? null : `/campaigns/${id}/declarations`;
  const { value, problem, fresh } = useFetched<Declarations>(path, undefined, [wanted, missedAt, !down]);
  if (!table) return {};

  const declarations = path ? value : usual;
  if (declarations && declarations.ownRules === wanted) {
    if (last?.table !== table || last.declarations !== declarations) setLast({ table, declarations });
    return { shown: { table, declarations } };
  }
  // The campaign had moved on by the time that they were asked for, and may have moved back.
  if (fresh && value && missedAt !== table.seq) setMissedAt(table.seq);
  return { shown: last, problem };
}
