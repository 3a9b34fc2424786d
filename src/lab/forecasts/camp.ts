import { type Sentence, sentences } from '../../engine/explain/explanation.ts';
import { validateStep } from '../../engine/plan/step.ts';
import type { CharacterId, State } from '../../engine/state/state.ts';
import { Refusal } from '../../language/refusal.ts';
import type { Wording } from '../wording.ts';
import { type Changes, changesOf } from './changes.ts';
import { type CharacterOdds, distributionsOf } from './distributions.ts';
import { fitness } from './fit.ts';
import { DAYS } from './messages.ts';
import { type Risk, risksOf } from './risks.ts';
import { missedDays, riskText } from './warnings.ts';

/** What some days may do. */
export interface CampForecast {
  readonly characters: readonly (Changes & { readonly id: CharacterId; readonly simulated: boolean })[];
  readonly risks: readonly {
    readonly id: CharacterId;
    readonly name: string;
    readonly dead: boolean;
    readonly certain: boolean;
    /** For a badge beside their name, and as a sentence. */
    readonly brief: string;
    readonly text: string;
    readonly sentences: readonly Sentence[];
  }[];
  /** A sentence for each rulebook whose sheets would miss the days. */
  readonly missed: readonly string[];
}

/** `steps` are `end-day` steps, one for each stretch of days that are alike. */
export function campForecast(steps: readonly unknown[], state: State, words: Wording): CampForecast {
  const { rules, language } = words;
  const valid = steps.map((step) => validateStep(step, rules, state));
  if (valid.some(({ kind }) => kind.name !== 'end-day')) throw new Refusal(DAYS.onlyDays);
  const present = state.characters.filter(({ shelved }) => !shelved);

  const solved = distributionsOf(steps, present, state, rules);
  const characters = solved.map((found) => {
    const { character, simulated } = found;
    const fit = fitness(character, state.scene, rules);
    const changes = changesOf(found, words, ({ field, now }) =>
      fit.some((each) => each.field === field.path && each.is !== now.value),
    );
    return { id: character.id, ...changes, simulated };
  });
  const dated = risksOf(valid, state, rules);
  const all = solved.flatMap((found) => withSolvedDeath(dated, found, state.scene.day));
  const risks = all.map((risk) => ({
    id: risk.character.id,
    name: risk.character.name,
    dead: risk.dead,
    certain: risk.certain,
    brief: riskText(risk, words),
    text: riskText(risk, words, true),
    sentences: sentences(risk.clauses, rules.catalog, language),
  }));
  return { characters, risks, missed: missedDays(state, words) };
}

/**
 * The chance of death is the one that the other lines rest on, since two samples would differ. A death that only
 * that sample met has no known day, so it may come from `today`.
 */
function withSolvedDeath(
  risks: readonly Risk[],
  { character, distributions }: CharacterOdds,
  today: number,
): readonly Risk[] {
  const own = risks.filter((risk) => risk.character.id === character.id);
  const life = distributions.find(({ field, now }) => !field.book && !now.dead);
  const chance = life?.after.reduce((sum, each) => sum + (each.dead ? each.chance : 0), 0);
  if (!chance) return own;
  const undated = { character, dead: true, day: today, certain: false, clauses: [] };
  return [...own.filter(({ dead }) => !dead), { ...(own.find(({ dead }) => dead) ?? undated), chance }];
}
