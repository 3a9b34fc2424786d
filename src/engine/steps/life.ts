import { REFUSALS } from '../messages/refusals.ts';
import { Planner } from '../plan/planner.ts';
import { type StepKind, stepKind } from '../plan/step-kind.ts';
import type { Rulebook } from '../rulebook/definition.ts';
import { text } from '../schema/fields.ts';
import type { Member } from '../state/cast.ts';

/** Takes back a death that turns out not to have been one. That is no revival, so no link hears of it. */
export function liveUnlessDeadUnder(book: Rulebook, member: Member, planner: Planner): void {
  const waking = new Planner(planner.rules, { scene: planner.scene, characters: [member] });
  waking.moment('revival', [member]);
  waking.change(member, { killed: false });
  planner.moves.push({
    who: member.id,
    choose({ sheets }, { dead, lost }) {
      if (!dead || lost || book.is?.dead?.(sheets[book.name] ?? {})) return [];
      planner.requireRulebooks(member);
      return waking.moves;
    },
  });
}

export const LIFE_STEPS: readonly StepKind[] = [
  stepKind({
    name: 'kill',
    who: 'some',
    fields: { cause: text().optional().meta({ positional: true }) },
    example: 'Odo "a falling portcullis"',
    refuse: ({ name }, self) => self.dead && { message: REFUSALS.dead, values: { name } },
    plan(planner, { cause }, named) {
      const values = { death: true, ...(cause !== undefined && { cause }) };
      for (const member of named)
        planner.change(member, { killed: true }, cause ? 'killedBy' : 'killed', values);
    },
  }),
  stepKind({
    name: 'revive',
    who: 'some',
    example: 'Odo',
    refuse: ({ name }, { dead, lost }) =>
      (lost || !dead) && { message: lost ? REFUSALS.lost : REFUSALS.notDead, values: { name } },
    plan(planner, _given, named) {
      for (const member of named) {
        planner.requireRulebooks(member);
        planner.moment('revival', [member]);
        planner.moves.push({
          who: member.id,
          change: { killed: false },
          said: ['revived'],
          emits: 'revived',
        });
      }
    },
  }),
  stepKind({
    name: 'shelve',
    who: 'some',
    example: 'Odo',
    refuse: ({ name, shelved }) => shelved && { message: REFUSALS.shelved, values: { name } },
    plan(planner, _given, named) {
      for (const member of named) {
        planner.change(member, { shelved: true, side: null }, 'shelved');
        // No later step of this encounter will reach them, so for them it ends here.
        if (planner.scene.encounter) planner.moment('encounterEnd', [member]);
      }
    },
  }),
  stepKind({
    name: 'unshelve',
    who: 'some',
    example: 'Odo',
    refuse: ({ name, shelved }) => !shelved && { message: REFUSALS.notShelved, values: { name } },
    plan(planner, _given, named) {
      for (const member of named) planner.change(member, { shelved: false }, 'unshelved');
    },
  }),
];
