import type { ReactNode } from 'react';
import type { CharacterView } from '../../api/api.ts';
import { useRulebooksInUse, useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { matching, valuesOf } from '../rulebooks/when.ts';
import { Notice } from '../ui/marks.tsx';
import type { Acting } from './acting.ts';
import { StepButton } from './StepButton.tsx';

/** A rulebook's question about one character, and the ids of the steps that answer it. */
export interface OpenQuestion {
  readonly character: CharacterView;
  readonly text: string;
  readonly steps: readonly string[];
}

/** What the rulebooks want settled before a battle ends or time passes. */
export function useUnresolved(): OpenQuestion[] {
  const say = useText();
  const { characters } = useTable().table;
  return useRulebooksInUse().flatMap(({ name, screens: { unresolved } }) =>
    unresolved
      ? matching(unresolved.when, characters, name).map((character) => ({
          character,
          text: say(unresolved.question, valuesOf(character, name)),
          steps: unresolved.steps.flatMap(
            (step) => [`${name}.${step}`, step].find((id) => character.offers.includes(id)) ?? [],
          ),
        }))
      : [],
  );
}

interface Props extends Pick<Acting, 'back'> {
  readonly questions: readonly OpenQuestion[];
}

export function Unresolved({ questions, back }: Props): ReactNode {
  return questions.map(({ character, text, steps }) => (
    <Notice key={`${character.id} ${text}`} tone="harm">
      <div className="stack tight">
        <b className="breakable">{text}</b>
        <div className="chips">
          {steps.map((step) => (
            <StepButton named key={step} step={step} character={character} back={back} />
          ))}
        </div>
      </div>
    </Notice>
  ));
}
