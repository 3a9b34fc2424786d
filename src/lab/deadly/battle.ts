/** The battle at the table as a `fight`, with everyone's usual attack. */

import type { Data } from '../../engine/data.ts';
import { hasOwnTarget } from '../../engine/plan/others.ts';
import type { Rules } from '../../engine/rules.ts';
import { attackOf } from '../../engine/state/attacks.ts';
import { isStanding, standingOf } from '../../engine/state/standing.ts';
import type { Character, State } from '../../engine/state/state.ts';
import { turnOrder } from '../../engine/state/turn-order.ts';

/** A fight that has lasted this long is undecided. */
export const LONGEST_FIGHT = 100;

export interface Battle {
  /** The campaign, with the dead and those who are left out taken off their sides. */
  readonly from: State;
  /** In the order of their turns. */
  readonly fighters: readonly Character[];
  /** Those whose risks are told: the players' characters who live, or else the first side. */
  readonly ours: readonly Character[];
  readonly entries: readonly { readonly fighter: Character; readonly entry: Data }[];
  /** Foes of the turn order, and characters with no sheet that can be played. Nothing could fell them. */
  readonly sheetless: readonly string[];
  /** Those on their feet for whom no attack is noted, or one whose step is gone. */
  readonly unarmed: readonly Character[];
  /** Whom each attack cannot touch, for want of its rulebook's sheet. */
  readonly immune: readonly { readonly attacker: string; readonly target: string }[];
}

export function battleOf(state: State, rules: Rules): Battle {
  const { scene, characters } = state;
  const present = characters.filter(({ side }) => side !== null);
  const isPlayable = ({ sheets }: Character): boolean =>
    Object.keys(sheets).length > 0 && Object.keys(sheets).every((name) => rules.rulebook(name));
  const turns = turnOrder(state, rules).map(({ combatant }) => combatant);
  const fighters = present.filter(isPlayable).sort((a, b) => turns.indexOf(a.id) - turns.indexOf(b.id));
  const standing = (each: Character): ReturnType<typeof standingOf> =>
    standingOf(each, scene, rules.rulebooks);
  const living = fighters.filter((each) => !standing(each).dead);
  const side = scene.encounter?.sides.find((name) => living.some((each) => each.side === name));

  const entries: Battle['entries'][number][] = [];
  const immune: Battle['immune'][number][] = [];
  const unarmed: Character[] = [];
  for (const fighter of living) {
    const attack = attackOf(fighter, present);
    const { action, fields, chance, target, weakest } = attack ?? {};
    const kind = action === undefined ? undefined : rules.steps.get(action);
    if ((!attack || (action && !kind)) && isStanding(standing(fighter))) unarmed.push(fighter);
    if (!kind?.book) continue;

    const book = kind.book.name;
    const enemies = living.filter((each) => each.side !== fighter.side);
    const aims = hasOwnTarget(kind.fields);
    const touches = ({ sheets }: Character): boolean =>
      Boolean(sheets[book] && (!aims || fighter.sheets[book]));
    for (const enemy of enemies)
      if (!touches(enemy) && isStanding(standing(enemy)))
        immune.push({ attacker: fighter.name, target: enemy.name });
    const add = (aim: Data, named?: Data): void => {
      const [said, step] = [
        { by: fighter.name, chance, ...aim },
        { do: action, ...fields, ...named },
      ];
      const clashes = ['by', 'chance', 'target'].some((word) => Object.hasOwn(kind.fields, word));
      entries.push({ fighter, entry: { ...said, ...(clashes ? { step } : step) } });
    };
    const comparable = weakest && enemies.every(({ sheets }) => sheets[weakest.split('.')[0] ?? '']);
    if (enemies.every(touches)) add({ target: comparable ? { weakest } : (target ?? 'random') });
    // A fight picks only among enemies who all have the sheet, so those who do are named in turn.
    else
      for (const { name } of enemies.filter(touches))
        add({ if: [{ who: name, field: 'standing', is: true }] }, { [aims ? 'target' : 'who']: name });
  }

  const inFight = new Set(living);
  const players = living.filter(({ npc }) => !npc);
  return {
    from: {
      scene,
      characters: characters.map((each) => (inFight.has(each) ? each : { ...each, side: null })),
    },
    fighters,
    ours: players.length > 0 ? players : living.filter((each) => each.side === side),
    entries,
    sheetless: [
      ...present.filter((each) => !inFight.has(each) && !standing(each).dead).map(({ name }) => name),
      ...turns.filter((combatant) => typeof combatant === 'string'),
    ],
    unarmed,
    immune,
  };
}
