import type { Run } from '../../engine/play/move.ts';
import { type Answers, optionMeant } from '../../engine/rulebook/choice.ts';
import { conditionHolds } from '../../engine/state/measures.ts';
import type { Scene } from '../../engine/state/state.ts';
import type { Question } from './types.ts';

/** How the odds settle a step's choices: by its own answers, the first entry of the policy that fits, or the default. */
export function choosingBy(
  { policy, standIns, rules }: Question,
  answers: Answers,
  scene: Scene,
): Run['choose'] {
  if (policy.length + Object.keys(answers).length === 0) return undefined;
  return (character, _, name, offered) => {
    const fitting = policy.find(
      ({ choice, who, if: conditions }) =>
        choice === name &&
        who === character.id &&
        conditions.every((each) =>
          conditionHolds(each, (of) => standIns.read(of, character, scene, rules.rulebooks)),
        ),
    );
    return optionMeant(answers[name]?.[0] ?? fitting?.answer ?? offered.default, name, offered);
  };
}
