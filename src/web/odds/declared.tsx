import './odds.css';
import type { ReactNode } from 'react';
import type { CharacterView, Data, StepDeclaration } from '../../api/api.ts';
import type { Forecasts } from '../../api/odds/api.ts';
import type { Fetched } from '../client/http.ts';
import { Icon } from '../ui/Icon.tsx';
import { useForecast, versionOf } from './forecast.ts';

type Props = { readonly character: CharacterView } & CharacterView['forecasts'][number];

function useDeclared({ character, rulebook, place }: Props): Fetched<Forecasts['declared']> {
  return useForecast('declared', { who: character.id, rulebook, place }, versionOf(character));
}

/** The lines that a character's rulebooks forecast on the GM's card. */
export function CardForecasts({ character }: { character: CharacterView }): ReactNode {
  return character.forecasts
    .filter(({ place }) => place === 'card')
    .map((each) => <Line key={each.rulebook} character={character} {...each} />);
}

function Line(props: Props): ReactNode {
  const { value, problem, fresh } = useDeclared(props);
  const text = value?.[0]?.text;
  return (
    <p className="odds odds-line" aria-busy={!fresh}>
      {text && <Icon name="die" />} {text ?? problem?.message}
    </p>
  );
}

interface FormProps {
  readonly step: StepDeclaration;
  readonly characters: readonly CharacterView[];
  readonly value: Data;
}

/** What each option of a field would mean, in the form of a step for one character. */
export function FormForecasts({ step, characters: [character, other], value }: FormProps): ReactNode {
  if (!character || other) return null;
  return character.forecasts.map((each) => {
    const [action, field = ''] = each.place.split('.');
    if (`${each.rulebook}.${action}` !== step.name || !field) return null;
    return (
      <ByOption
        key={field}
        character={character}
        chosen={value[field] ?? step.fields[field]?.default}
        {...each}
      />
    );
  });
}

function ByOption({ chosen, ...props }: Props & { chosen: unknown }): ReactNode {
  const { value = [], problem, fresh } = useDeclared(props);
  return (
    <section className="odds option-odds" aria-label={props.title} aria-busy={!fresh}>
      <p className="caps">{props.title}</p>
      <dl>
        {value.map(({ option, label, chance }) => (
          <div key={label} className={option === chosen ? 'chosen' : undefined}>
            <dt>{label}</dt>
            <dd style={{ backgroundSize: `100% ${Number(chance?.value ?? 0) * 100}%` }}>{chance?.text}</dd>
          </div>
        ))}
      </dl>
      <p className="odds-line" aria-live="polite">
        {value.find(({ option }) => option === chosen)?.text ?? problem?.message}
      </p>
    </section>
  );
}
