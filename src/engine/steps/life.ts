import { REFUSALS } from '../messages/refusals.ts';
import { Planner } from '../plan/planner.ts';
import { type StepKind, stepKind } from '../plan/step-kind.ts';
import type { Rulebook } from '../rulebook/definition.ts';
import { text } from '../schema/fields.ts';
import type { Member } from '../state/cast.ts';

/**
 * What follows an action of `book` that decides on a death. Unless its sheet then says `dead`, the other sheets answer
 * `recovery`, and any death is taken back. That is no revival, so no link hears of it.
 */
export function liveUnlessDeadUnder(book: Rulebook, member: Member, planner: Planner): void {
  const aside = (): Planner => new Planner(planner.rules, { scene: planner.scene, characters: [member] });
  const [recovering, reviving] = [aside(), aside()];
  recovering.moment('recovery', [member]);
  reviving.moment('revival', [member]);
  reviving.change(member, { killed: false });
  // A sheet that has its own account of a recovery needs no revival, which would undo a death that it has just dealt.
  const waking = [...recovering.moves, ...reviving.moves.filter((move) => !move.book?.moments?.recovery)];

  planner.preconditions.push(...recovering.preconditions);
  planner.moves.push({
    who: member.id,
    next({ sheets }, { dead, lost }) {
      if (lost || book.is?.dead?.(sheets[book.name] ?? {})) return [];
      if (!dead) return recovering.moves;
      planner.requireRulebooks(member);
      return waking;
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
