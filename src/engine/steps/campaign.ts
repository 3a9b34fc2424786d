import * as z from 'zod';
import { Refusal } from '../../language/refusal.ts';
import { same } from '../data.ts';
import { REFUSALS } from '../messages/refusals.ts';
import { type StepKind, stepKind } from '../plan/step-kind.ts';
import type { RulebookSet } from '../rulebook/set.ts';
import { name } from '../schema/fields.ts';
import { settingsStep } from './settings.ts';

export function campaignSteps(rules: RulebookSet): StepKind[] {
  const campaign = stepKind({
    name: 'campaign',
    edits: true,
    who: 'none',
    fields: {
      title: name().optional().meta({ positional: true }),
      rulebooks: z.array(z.enum(rules.rulebooks.map((book) => book.name))).optional(),
    },
    example: '"The Sunken Abbey"',
    plan(planner, { title, rulebooks }) {
      if (title === undefined && !rulebooks) throw new Refusal(REFUSALS.titleOrRulebooks);
      if (title !== undefined && title !== planner.scene.title) {
        planner.scene = { ...planner.scene, title };
        planner.say('titled', { title });
      }
      if (rulebooks && !same(rulebooks, planner.scene.rulebooks)) {
        planner.scene = { ...planner.scene, rulebooks: [...new Set(rulebooks)] };
        const chosen = rules.catalog.titles(planner.scene.rulebooks);
        planner.say('rulebooksChosen', { rulebooks: rulebooks.length > 0 ? chosen : '—' });
      }
    },
  });

  // The log carries these two out, since only it knows the past.
  const history = ['undo', 'redo'].map((name) =>
    stepKind({
      name,
      who: 'none',
      bookkeeping: true,
      plan() {
        throw new Refusal(REFUSALS.historyAlone, { step: name });
      },
    }),
  );
  return [settingsStep(rules), campaign, ...history];
}
