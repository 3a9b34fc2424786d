import type { CharacterView, StepDeclaration } from '../../api/api.ts';
import { type Declared, useDeclarations } from '../client/declarations.ts';
import { inPlay, useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { viewsOf } from '../rulebooks/views.ts';
import { holds } from '../rulebooks/when.ts';
import type { StepForm } from './acting.ts';
import { CORE_FORMS } from './core-forms.tsx';

const shortName = ({ name }: StepDeclaration): string => name.slice(name.indexOf('.') + 1);

/** A rulebook's own drawing of a step, if it has one, with what it declares of it. */
function formFor(step: StepDeclaration, declared: Declared, character?: CharacterView): StepForm {
  const [owner, short] = [step.owner, shortName(step)];
  const suited = (form?: StepForm): StepForm => (character && form?.variant?.(character)) || form || {};
  if (owner === 'core') return suited(CORE_FORMS[short]);
  const book = declared.rulebook(owner);
  const { icon, onCard } = book?.screens.steps?.[short] ?? {};
  return {
    ...suited(viewsOf(book)?.steps?.[short]),
    icon,
    onCard: (each) => onCard === true || (!!onCard && holds(onCard, each, owner)),
  };
}

/** Whether one of the character's sheets keeps a step off their card, or off their menu. */
export function isWithheld(
  step: string,
  place: 'offCard' | 'offMenu',
  character: CharacterView,
  { rulebooks }: Declared,
): boolean {
  return rulebooks.some(({ name, screens }) => {
    const when = screens[place]?.[step];
    return when && holds(when, character, name);
  });
}

/** A step as the page presents it. One whose label or short name another has in the campaign names its rulebook too. */
export interface Offer extends StepDeclaration {
  readonly form: StepForm;
}

export interface Offers {
  named(step: string, character?: CharacterView): Offer | undefined;
  /** What this character can do now. */
  to(character: CharacterView): Offer[];
  /** Those of them that get a button, in the order of the character's sheets. */
  onCard(character: CharacterView): Offer[];
  /** The steps that name nobody and have no screen of their own. */
  toTable(): Offer[];
}

export function useOffers(): Offers {
  const say = useText();
  const { table } = useTable();
  const declared = useDeclarations();
  const steps = declared.steps.filter(({ owner }) => owner === 'core' || table.rulebooks.includes(owner));
  const present = (step: StepDeclaration, character?: CharacterView): Offer => {
    const form = formFor(step, declared, character);
    const label = form.title ? say(form.title) : step.label;
    const shared = steps.some(
      (other) =>
        other.owner !== step.owner && (other.label === label || shortName(other) === shortName(step)),
    );
    const rulebook = shared && declared.rulebook(step.owner)?.title;
    return {
      ...step,
      form,
      label: rulebook ? `${label} (${rulebook})` : label,
      help: form.help ? say(form.help) : step.help,
    };
  };
  const inPlace = ({ needs }: StepDeclaration): boolean =>
    !needs ||
    (needs === 'encounter' ? table.encounter !== null : needs === (table.encounter?.kind ?? 'peace'));
  const to = (character: CharacterView): Offer[] =>
    steps
      .filter(
        ({ name }) => character.offers.includes(name) && !isWithheld(name, 'offMenu', character, declared),
      )
      .map((step) => present(step, character))
      .filter(({ form }) => form.worthOffering?.(character, table) ?? true);
  return {
    named: (name, character) =>
      steps.filter((step) => step.name === name).map((step) => present(step, character))[0],
    to,
    onCard(character) {
      const owners = [...Object.keys(character.sheets), 'core'];
      return to(character)
        .filter(({ name }) => !isWithheld(name, 'offCard', character, declared))
        .filter(({ common, form }) => (common && inPlay(character)) || form.onCard?.(character))
        .sort((a, b) => owners.indexOf(a.owner) - owners.indexOf(b.owner));
    },
    toTable: () =>
      steps
        .filter((step) => step.who === 'none' && inPlace(step))
        .filter(({ name, owner }) => name === 'add' || owner !== 'core')
        .map((step) => present(step)),
  };
}
