/** Turns a question into a fight that can be answered at once, and back. */
import type { Data, Step } from '../../api/api.ts';
import type { LabView } from '../../api/odds/api.ts';
import { rulebooksOf } from '../../lab/show/characters.ts';
import { newcomerNames } from '../../language/numbering.ts';
import type { Declared } from '../client/declarations.ts';
import type { FormatText } from '../client/text.ts';
import { without } from '../forms/values.ts';
import { USUAL_CHANCE } from '../odds/attack.ts';
import { allHave, castOf, FOES, PARTY, personOf } from './cast.ts';
import type { QuestionDraft } from './draft.ts';
import { FORM } from './messages.ts';
import { ROUNDS, WINNER } from './phrase.ts';
import { joined, partsOf } from './step-parts.ts';

/** With an even match for the first character on any side that has nobody. */
function withBothSides(draft: QuestionDraft, lab: LabView, say: FormatText): readonly Data[] {
  const { characters } = draft;
  const [first] = characters;
  const examples = lab.examples.filter(({ rulebook }) => !first || rulebooksOf(first).includes(rulebook));
  const sheets =
    first && !first.sheets
      ? personOf(first)
      : Object.fromEntries(examples.map(({ rulebook, setup }) => [rulebook, setup]));
  const newcomer = (npc: boolean): Data[] => {
    if (characters.some((each) => Boolean(each.npc) === npc)) return [];
    const [name] = newcomerNames(say(npc ? FORM.foe : FORM.hero), 1, castOf(draft).names);
    return [{ name, ...(npc && { npc }), ...without(sheets, 'name') }];
  };
  return [...newcomer(false), ...characters, ...newcomer(true)];
}

/** What varies in the round goes with it, as do the aim and a ready-made title, which no longer fit. */
function withoutRound(draft: QuestionDraft, lab: LabView): QuestionDraft {
  const vary = draft.vary.filter(({ repeatStep, fightStep }) => (repeatStep ?? fightStep) === undefined);
  const title = lab.questions.some(({ question }) => question.title === draft.title) ? '' : draft.title;
  return { ...draft, title, until: [], count: [], vary, aim: undefined };
}

export function asFight(
  draft: QuestionDraft,
  lab: LabView,
  declared: Declared,
  say: FormatText,
): QuestionDraft {
  const characters = withBothSides(draft, lab, say);
  const { members, sides } = castOf({ ...draft, characters });
  const repeated = draft.round.map((each) => partsOf(each, false, declared).step);
  const entry = (by: string): Data[] => {
    const targets = members.filter(({ side }) => side !== by);
    const attack = lab.examples.find((each) => each.attack && allHave(targets, each.rulebook))?.attack;
    // A question that repeats that very step has said how hard it is.
    const own = repeated.find((step) => declared.step(step.do)?.name === attack?.do);
    const filledIn = Object.entries(without(own ?? attack ?? {}, 'who')).filter(
      ([, each]) => each !== undefined,
    );
    const step = Object.fromEntries(filledIn) as Step;
    return attack ? [joined({ by, target: 'first', chance: USUAL_CHANCE, step }, true, declared)] : [];
  };
  const ours = sides.includes(PARTY) ? PARTY : sides[0];
  return {
    ...withoutRound(draft, lab),
    characters,
    fight: true,
    round: (sides.includes(PARTY) && sides.includes(FOES) ? [PARTY, FOES] : sides).flatMap(entry),
    ask: [{ field: WINNER }, { any: ours, field: 'dead' }, { any: ours, field: 'dying' }],
  };
}

/** The last entry, done again and again to the first character. */
export function asRepeat(draft: QuestionDraft, lab: LabView, declared: Declared): QuestionDraft {
  const [who] = castOf(draft).names;
  const round = draft.round.slice(-1).map((entry) => {
    const { step, chance } = partsOf(entry, true, declared);
    const forSomeone = declared.step(step.do)?.who !== 'none';
    return joined({ chance, step: { ...step, ...(forSomeone && { who }) } }, false, declared);
  });
  return {
    ...withoutRound(draft, lab),
    fight: false,
    round,
    until: [{ who, field: 'standing', is: false }],
    ask: [{ who, field: 'dead' }, ...(round.length > 0 ? [{ field: ROUNDS }] : [])],
  };
}
