import * as z from 'zod';
import { fold } from '../../language/loose.ts';
import { Refusal, within } from '../../language/refusal.ts';
import { REFUSALS } from '../messages/refusals.ts';
import { onStage, type Planner } from '../plan/planner.ts';
import { type StepKind, stepKind } from '../plan/step-kind.ts';
import type { Standing } from '../rulebook/definition.ts';
import type { RulebookSet } from '../rulebook/set.ts';
import { name } from '../schema/fields.ts';
import { findMember, type Member } from '../state/cast.ts';
import { DEFAULT_SIDES, defaultSide, takesASide } from '../state/sides.ts';
import { ENCOUNTER_KINDS, MOST_CHARACTERS, TURNS } from '../state/state.ts';
import { endRounds } from './countdown.ts';
import { initiative, takePlace } from './order.ts';
import { endOpenTurn } from './turns.ts';

const MOST_SIDES = 20;
export const TRUCE = { en: 'Truce', it: 'Tregua' };

const inEncounter = (self: Standing): boolean => self.side !== null;

export function encounterSteps(rules: RulebookSet): StepKind[] {
  const start = stepKind({
    name: 'encounter-start',
    who: 'none',
    needs: 'peace',
    fields: {
      kind: z.enum(ENCOUNTER_KINDS).default('battle').meta({ positional: true }),
      sides: z.record(name(), z.array(name()).max(MOST_CHARACTERS).default([])).optional(),
      ...rules.fieldsFor('encounterStart'),
    },
    example: 'social --sides party:Mara,Ivo --sides guild:Odo',
    plan(planner, { kind, sides, ...added }) {
      const nobody = { order: [], acted: [], left: [], acting: null };
      const encounter = { kind, sides: DEFAULT_SIDES, ...nobody, round: 1, phase: TURNS, kept: {} };
      planner.scene = { ...planner.scene, encounter };
      planner.startRound(1);
      planner.say('encounterStart', { kind });
      if (sides) takeSides(planner, sides);
      else takeDefaultSides(planner);
      planner.moment('encounterStart', planner.cast, onStage, added);
    },
  });
  return [start, changeKind, join, leave, end];
}

function takeDefaultSides(planner: Planner): void {
  for (const member of planner.cast)
    planner.moves.push({ who: member.id, change: { side: defaultSide(member) }, when: takesASide });
}

function takeSides(planner: Planner, sides: Readonly<Record<string, readonly string[]>>): void {
  const placed = new Set<Member>();
  for (const [typed, names] of Object.entries(sides)) {
    const side = within(['sides', typed], () => openSide(planner, typed));
    names.forEach((each, index) => {
      const member = within(['sides', typed, index], () => findMember(each, planner.cast));
      const values = { name: member.name };
      if (placed.has(member)) throw new Refusal(REFUSALS.twoSides, values, ['sides', typed, index]);
      placed.add(member);
      planner.preconditions.push({
        who: member.id,
        refuse: (_, self) => (self.shelved ? { message: REFUSALS.shelved, values } : undefined),
      });
      planner.change(member, { side });
    });
  }
}

/** The side of that name, which is made if there is none. */
function openSide(planner: Planner, typed: string): string {
  const { sides } = planner.encounter;
  const known = sides.find((side) => fold(side) === fold(typed));
  if (known !== undefined) return known;
  if (sides.length >= MOST_SIDES) throw new Refusal(REFUSALS.tooManySides, { most: MOST_SIDES });
  planner.changeEncounter({ sides: [...sides, typed] });
  return typed;
}

const changeKind = stepKind({
  name: 'encounter-kind',
  who: 'none',
  needs: 'encounter',
  fields: { kind: z.enum(ENCOUNTER_KINDS) },
  example: 'battle',
  title: ([step]) => step?.kind === 'social' && { message: TRUCE },
  plan(planner, { kind }) {
    if (planner.encounter.kind === kind) throw new Refusal(REFUSALS.sameKind, { kind }, ['kind']);
    planner.say('encounterKind', { kind });
    endOpenTurn(planner);
    if (kind === 'social') endRounds(planner);
    planner.changeEncounter({ kind, left: [] });
    planner.startRound(1);
    if (kind === 'social') planner.moment('truce', planner.cast, onStage);
    planner.moment('encounterChange', planner.cast, inEncounter);
  },
});

const join = stepKind({
  name: 'join',
  who: 'some',
  needs: 'encounter',
  fields: { side: name(), newSide: z.boolean().optional(), initiative: initiative.optional() },
  example: 'Mara party',
  refuse: ({ name, shelved }) => shelved && { message: REFUSALS.shelved, values: { name } },
  plan(planner, { side: typed, newSide, initiative }, named) {
    const side = within(['side'], () => (newSide ? openSide(planner, typed) : planner.side(typed)));
    for (const member of named) {
      takePlace(planner, member, initiative);
      planner.change(member, { side }, 'joins', { side: { word: side } });
      if (initiative !== undefined) planner.change(member, {}, 'initiative', { initiative });
      planner.moment('encounterChange', [member]);
    }
  },
});

const leave = stepKind({
  name: 'leave',
  who: 'some',
  needs: 'encounter',
  example: 'Mara',
  refuse: ({ name, side }) => side === null && { message: REFUSALS.notInEncounter, values: { name } },
  plan(planner, _given, named) {
    planner.changeEncounter({
      left: [...new Set([...planner.encounter.left, ...named.map(({ id }) => id)])],
    });
    for (const member of named) {
      planner.change(member, { side: null }, 'leaves');
      planner.moment('encounterChange', [member]);
    }
  },
});

const end = stepKind({
  name: 'encounter-end',
  who: 'none',
  needs: 'encounter',
  plan(planner) {
    planner.say('encounterEnd', { kind: planner.encounter.kind });
    endOpenTurn(planner);
    endRounds(planner);
    planner.scene = { ...planner.scene, encounter: null };
    for (const member of planner.cast) planner.change(member, { side: null });
    planner.moment('encounterEnd', planner.cast, onStage);
  },
});
