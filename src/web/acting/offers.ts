import type { CharacterView, StepDeclaration } from '../../api/api.ts';
import { useDeclarations } from '../client/declarations.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { RULEBOOK_VIEWS } from '../rulebooks/index.ts';
import type { StepForm } from './acting.ts';
import { CORE_FORMS } from './core-forms.tsx';

const MOST_BUTTONS = 4;

function formFor({ owner, name }: StepDeclaration): StepForm {
  return (owner === 'core' ? CORE_FORMS : RULEBOOK_VIEWS.get(owner)?.steps)?.[name] ?? {};
}

/** A step as the page presents it. */
export interface Offer extends StepDeclaration {
  readonly form: StepForm;
}

export interface Offers {
  named(step: string, character?: CharacterView): Offer | undefined;
  /** What this character can do now. */
  to(character: CharacterView): Offer[];
  /** The steps that name nobody and have no screen of their own. */
  toTable(): Offer[];
}

export function useOffers(): Offers {
  const say = useText();
  const { table } = useTable();
  const { steps } = useDeclarations();
  const present = (step: StepDeclaration, character?: CharacterView): Offer => {
    const usual = formFor(step);
    const form = (character && usual.variant?.(character)) || usual;
    const own = steps.filter(({ owner }) => owner === step.owner);
    // A small rulebook that singles out no step has a button for each.
    const common = step.common || (own.length <= MOST_BUTTONS && !own.some((each) => each.common));
    return {
      ...step,
      common,
      form,
      label: form.title ? say(form.title) : step.label,
      help: form.help ? say(form.help) : step.help,
    };
  };
  const inPlace = ({ needs }: StepDeclaration): boolean =>
    !needs ||
    (needs === 'encounter' ? table.encounter !== null : needs === (table.encounter?.kind ?? 'peace'));
  return {
    named: (name, character) =>
      steps.filter((step) => step.name === name).map((step) => present(step, character))[0],
    to: (character) =>
      steps
        .filter(({ name }) => character.offers.includes(name))
        .map((step) => present(step, character))
        .filter(({ form }) => form.worthOffering?.(character, table) ?? true),
    toTable: () =>
      steps
        .filter((step) => step.who === 'none' && inPlace(step))
        .filter(({ name, owner }) => name === 'add' || table.rulebooks.includes(owner))
        .map((step) => present(step)),
  };
}
