import type { Step, Turn } from '../../api/api.ts';
import { USUAL_ROLL } from '../../engine/state/initiative.ts';
import { useStored } from '../client/stored.ts';
import { draftKey, useTable } from '../client/table.ts';

/** How this table rolls initiative. */
export interface InitiativeOptions {
  readonly roll: string;
  /** Copies share one initiative, whether it is rolled or typed. */
  readonly together: boolean;
}

/** This browser remembers it for each campaign. */
export function useInitiativeOptions(): [InitiativeOptions, (options: InitiativeOptions) => void] {
  return useStored<InitiativeOptions>(localStorage, draftKey(useTable().id, 'initiative'), {
    roll: USUAL_ROLL,
    together: true,
  });
}

type Ranked = Pick<Turn, 'combatant' | 'name' | 'initiative'> & { readonly dead?: boolean };

export const unrolled = <T extends Ranked>(turns: readonly T[]): T[] =>
  turns.filter(({ initiative, dead }) => initiative === null && !dead);

/** Rolls for `some`, or else for everyone. */
export function rollStep({ roll, together }: InitiativeOptions, some: readonly Ranked[] = []): Step {
  const names = (sheetless: boolean): string[] | undefined => {
    const found = some.filter(({ combatant }) => (typeof combatant === 'string') === sheetless);
    return found.length > 0 ? found.map(({ name }) => name) : undefined;
  };
  return {
    do: 'core.roll-initiative',
    who: names(false),
    foes: names(true),
    roll: roll.trim() || undefined,
    together,
  };
}
