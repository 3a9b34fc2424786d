import type { Data } from '../data.ts';
import { othersField } from '../plan/others.ts';
import type { SheetMove } from '../plan/plan.ts';
import { onStage } from '../plan/planner.ts';
import type { StepKind } from '../plan/step-kind.ts';
import type { Action, Handler, Rule, Rulebook } from '../rulebook/definition.ts';
import { liveUnlessDeadUnder } from './life.ts';

const WHO = { named: 'some', optional: 'some-or-none', everyone: 'none' } as const;

/** A step for each action that a rulebook declares. */
export function actionSteps(book: Rulebook): StepKind[] {
  return Object.entries(book.actions).map(([name, action]) => ({
    id: `${book.name}.${name}`,
    name,
    book,
    who: WHO[action.who ?? 'named'],
    needs: action.needs,
    fields: { ...action.fields, ...othersField(action) },
    example: action.example,
    plan(planner, given, named) {
      const input = planner.prepare(book, action, given);
      for (const member of named) {
        planner.addHandler(member, book, action, input);
        if (action.decidesDeath) liveUnlessDeadUnder(book, member, planner);
        if (action.saves?.(input)) planner.moment('saving', [member], undefined, savingBy(action));
      }
      if (named.length > 0) return;

      const handler = action.who === 'optional' ? skippingRefused(action) : action;
      for (const member of planner.cast) planner.addHandler(member, book, handler, input, onStage);
    },
  }));
}

/** What the moment `saving` is told of the action that saves. */
function savingBy({ decidesDeath = false }: Action<Data>): Data {
  return { decidesDeath };
}

/** For a step that names nobody: those whom it would refuse are passed over. */
function skippingRefused({ refuse, rule, others }: Action<Data>): Handler<Data> & Pick<SheetMove, 'unless'> {
  if (typeof rule === 'function') return { others, rule, unless: refuse };
  // The refusal is of the sheet as it stood, so a list must be one move.
  const all: Rule<Data> = (...given) => {
    for (const each of rule) each(...given);
  };
  return { others, rule: all, unless: refuse };
}
