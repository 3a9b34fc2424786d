/** "How deadly is this?": the live battle, fought to its end many times. */

import type { Cell } from '../../engine/rulebook/parts/report.ts';
import { isStanding, standingOf } from '../../engine/state/standing.ts';
import type { Character, State } from '../../engine/state/state.ts';
import { capitalised } from '../../language/message.ts';
import { Refusal } from '../../language/refusal.ts';
import { compare } from '../../odds/index.ts';
import type { Odds } from '../../odds/odds.ts';
import { wilson } from '../../odds/simulate/intervals.ts';
import { scriptOf } from '../../script/script.ts';
import { Samples } from '../estimates.ts';
import { clauseOf } from '../report/clauses.ts';
import { isCutShort } from '../report/measures.ts';
import { brief } from '../show/numbers.ts';
import type { Wording } from '../wording.ts';
import { type Battle, battleOf, LONGEST_FIGHT } from './battle.ts';
import { DEADLY } from './messages.ts';
import { type FightQuestion, questionOf } from './question.ts';

/** Enough for a whole percent, and over before the next step. */
const [MOST_RUNS, MOST_MS] = [20_000, 2500];
const FATES = ['dead', 'dying', 'standing'] as const;

export interface Deadliness {
  /** Who wins, or why there is nothing to work out. */
  readonly verdict: string;
  readonly odds?: {
    readonly length: string;
    /** Whom the chances below are about. */
    readonly among: string;
    /** That someone of the players' is dead, and that someone is dying, as the fight ends. One fight may count in both. */
    readonly dead: Cell;
    readonly dying: Cell;
    /** The one most at risk first. `down` is dead, unconscious or out of the fight. */
    readonly risks: readonly {
      readonly name: string;
      readonly dead: Cell;
      readonly dying: Cell;
      readonly down: Cell;
    }[];
    readonly method: string;
    readonly standIn: boolean;
  };
  /** What the odds leave out. */
  readonly caveats: readonly string[];
  /** The same fight as a question for the lab. */
  readonly question?: FightQuestion;
}

export function deadliness(state: State, words: Wording, show: (estimate: Deadliness) => void): Deadliness {
  const { rules } = words;
  const battle = battleOf(state, rules);
  const { from, fighters, ours, entries } = battle;
  const sidesOf = (some: readonly Character[]): number => new Set(some.map(({ side }) => side)).size;
  const standing = fighters.filter((each) => isStanding(standingOf(each, state.scene, rules.rulebooks)));
  // A side that has fallen already would end the fight before it began.
  const fallen = fighters.filter(({ side }) => !standing.some((each) => each.side === side));
  const fight = entries.filter(({ fighter }) => !fallen.includes(fighter));
  const told = { caveats: caveatsOf(battle, sidesOf(standing), words) };
  if (sidesOf(standing) < 2)
    return { ...told, verdict: words.say(sidesOf(fighters) < 2 ? DEADLY.oneSide : DEADLY.over) };
  if (fight.length === 0) return { ...told, verdict: words.say(DEADLY.noAttacks) };

  const names = ours.map(({ name }) => name);
  const script = scriptOf({
    fight: fight.map(({ entry }) => entry),
    rounds: LONGEST_FIGHT,
    ask: [
      { field: 'winner' },
      { any: names, field: 'dead' },
      { any: names, field: 'dying' },
      ...names.flatMap((who) => FATES.map((field) => ({ who, field }))),
    ],
  });
  const characters = from.characters.map((each) => (fallen.includes(each) ? { ...each, side: null } : each));
  const question = questionOf(standing, fight, names, words);
  const samples = new Samples(
    (options) => compare(script, rules, { ...options, from: { ...from, characters } }),
    MOST_RUNS,
    MOST_MS,
  );
  try {
    for (;;) {
      const answer = { ...told, question, ...worded(samples.take().variants[0] as Odds, names, words) };
      if (!samples.runs) return answer;
      show(answer);
    }
  } catch (error) {
    const at = error instanceof Refusal && error.path[0] === 'fight' && fight[Number(error.path[1])];
    if (!at) throw error;
    return {
      ...told,
      verdict: words.say(DEADLY.unplayable, { name: at.fighter.name, cause: error.say(words.language) }),
    };
  }
}

function worded(odds: Odds, names: readonly string[], words: Wording): Pick<Deadliness, 'verdict' | 'odds'> {
  const { answers, rounds, simulated } = odds;
  const runs = simulated?.runs ?? 0;
  // A sample shows nothing to be impossible, or certain.
  const cell = (chance: number): Cell => ({
    ...words.chance(chance, { interval: wilson(chance, runs) }),
    text: words.uncertain(Math.max(chance, Number.MIN_VALUE)),
  });
  const of = (ask: number, wanted: boolean): Cell =>
    cell(answers[ask]?.values.find(({ value }) => value === wanted)?.chance ?? 0);

  const outcomes = (answers[0]?.values ?? [])
    .toSorted((a, b) => b.chance - a.chance)
    .map(({ value, chance }) => {
      const clause =
        value === null ? words.say(DEADLY.undecided) : clauseOf({ field: 'winner', is: value }, words);
      return `${clause} ${cell(chance).text}`;
    });
  const grave = ({ dead, dying }: { dead: Cell; dying: Cell }): number =>
    Number(dead.value) + Number(dying.value);
  const risks = names
    .map((name, nth) => {
      const ask = 3 + nth * FATES.length;
      return { name, dead: of(ask, true), dying: of(ask + 1, true), down: of(ask + 2, false) };
    })
    .sort((a, b) => grave(b) - grave(a) || Number(b.down.value) - Number(a.down.value));
  const mean = brief(rounds.mean ?? 0, words.language, 0);
  return {
    verdict: capitalised(outcomes.join(', ')),
    odds: {
      length: words.say(isCutShort(odds) ? DEADLY.long : DEADLY.length, {
        mean: Number(mean),
        ...(isCutShort(odds)
          ? { chance: cell(odds.cutOff).text, most: LONGEST_FIGHT }
          : { p90: rounds.p90 ?? 0 }),
      }),
      among: words.say(DEADLY.among, { names: words.names(names) }),
      dead: of(1, true),
      dying: of(2, true),
      risks,
      method: words.say(DEADLY.method, { runs, margin: Math.ceil(100 * (wilson(0.5, runs)[1] - 0.5)) }),
      standIn: odds.standIn === true,
    },
  };
}

function caveatsOf({ from, sheetless, unarmed, immune }: Battle, sides: number, words: Wording): string[] {
  const list = (names: readonly string[]): string => [...new Set(names)].join(', ');
  const acting = from.characters.find(({ id, side }) => side !== null && id === from.scene.encounter?.acting);
  return [
    sheetless.length > 0 && words.say(DEADLY.sheetless, { names: list(sheetless) }),
    unarmed.length > 0 && words.say(DEADLY.unarmed, { names: list(unarmed.map(({ name }) => name)) }),
    immune.length > 0 &&
      words.say(DEADLY.immune, {
        attackers: list(immune.map(({ attacker }) => attacker)),
        targets: list(immune.map(({ target }) => target)),
      }),
    sides > 2 && words.say(DEADLY.thirdSide),
    acting && words.say(DEADLY.acting, { name: acting.name }),
  ].filter((caveat) => typeof caveat === 'string');
}
