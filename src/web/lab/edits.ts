import type { Data } from '../../api/api.ts';
import type { QuestionDraft } from './draft.ts';

/** The draft with another character in the place of one, wherever it names them, or after the last. */
export function withCharacter(draft: QuestionDraft, index: number, character: Data): QuestionDraft {
  const [from, to] = [(draft.characters[index] ?? character).name, character.name];
  const name = (typed: unknown): unknown => (typed === from ? to : typed);
  const renamed = (part: unknown, key = ''): unknown => {
    if (Array.isArray(part)) return part.map((each) => renamed(each, key));
    if (typeof part !== 'object' || part === null)
      return ['who', 'order', 'sides'].includes(key) ? name(part) : part;
    return Object.fromEntries(
      Object.entries(part).map(([inner, value]) => [
        key === 'each' ? name(inner) : inner,
        renamed(value, key === 'sides' ? key : inner),
      ]),
    );
  };
  return {
    ...(renamed(draft) as QuestionDraft),
    verbatim: draft.verbatim,
    characters: draft.characters.toSpliced(index, 1, character),
  };
}

/** The draft with a new list of steps. What varies follows its step to where it has moved, or goes with it. */
export function withSteps(
  draft: QuestionDraft,
  part: 'steps' | 'round',
  steps: readonly Data[],
): QuestionDraft {
  const key = part === 'steps' ? 'step' : draft.fight ? 'fightStep' : 'repeatStep';
  const vary = draft.vary.flatMap((axis) => {
    const number = axis[key];
    if (number === undefined) return axis;
    const step = draft[part][number - 1] as Data;
    const edited = steps.length === draft[part].length && steps[number - 1]?.do === step.do;
    if (steps.includes(step)) return { ...axis, [key]: steps.indexOf(step) + 1 };
    return edited ? axis : [];
  });
  return { ...draft, [part]: steps, vary };
}
