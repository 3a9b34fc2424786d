import { capitalised, type Translated, translated } from '../../language/message.ts';
import { Refusal } from '../../language/refusal.ts';
import type { Catalog } from '../explain/catalog.ts';
import type { Clause } from '../explain/explanation.ts';
import { CHOICE_FAULTS, CHOICE_REFUSALS } from '../messages/choices.ts';
import { type Answers, type Offered, type Option, optionMeant, optionsOf } from '../rulebook/choice.ts';
import { Misuse } from '../rulebook/misuse.ts';
import type { Character } from '../state/state.ts';
import type { Run } from './move.ts';
import type { Recorder } from './recorder.ts';

const MOST_OPTIONS = 100;
/** For one step. It stops a rule that would ask for ever. */
const MOST_CHOICES = 10_000;

/** A choice that a rule is waiting for, in words. */
export interface Choice {
  /** Its name in a step's `answers`. */
  readonly id: string;
  /** The name of the character who has it. */
  readonly name: string;
  readonly question: Translated;
  readonly options: readonly { readonly option: Option; readonly label: Translated }[];
  readonly default: Option;
}

/** Where answers come from in play. `told` is the step's explanation so far. Undefined takes the rule's default. */
export type Chooser = (choice: Choice, told: readonly Clause[]) => Option | undefined;

/** The answers ran out. Ask the table for `choice`, and submit the step again with the same dice and one answer more. */
export class ChoiceNeeded extends Refusal {
  override readonly name: string = 'ChoiceNeeded';
  readonly choice: Choice;
  readonly told: readonly Clause[];

  constructor(choice: Choice, told: readonly Clause[]) {
    super(CHOICE_REFUSALS.needed, { question: choice.question }, ['answers']);
    this.choice = choice;
    this.told = told;
  }
}

/** The answers that were given at the table, in order. */
export function givenAnswers(given: readonly Option[]): Chooser {
  let used = 0;
  return (choice, told) => {
    const answer = given[used++];
    if (answer === undefined) throw new ChoiceNeeded(choice, told);
    return answer;
  };
}

/** Settles the choices of one step, and tells of each: by the step's own answers, the chooser, or the default. */
export function choosing(
  answers: Answers,
  chooser: Chooser | undefined,
  { clauses, tell }: Recorder,
  catalog: Catalog,
): Run['choose'] {
  const times = new Map<string, number>();
  let made = 0;
  return (character, owner, id, offered) => {
    if (++made > MOST_CHOICES) throw new Refusal(CHOICE_REFUSALS.tooMany, { most: MOST_CHOICES });
    const choice = worded(id, offered, character, owner, catalog);
    const nth = times.get(id) ?? 0;
    times.set(id, nth + 1);
    const given = answers[id]?.[nth] ?? answers[id]?.at(-1) ?? chooser?.(choice, clauses);
    const taken = given === undefined ? choice.default : optionMeant(given, id, offered);
    const answer = choice.options.find(({ option }) => option === taken)?.label ?? '';
    tell(character, 'core.chose', { question: choice.question, answer, unasked: given === undefined });
    return taken;
  };
}

function worded(id: string, offered: Offered, { name }: Character, owner: string, catalog: Catalog): Choice {
  requireOptions(id, offered);
  const message = `${owner}.choice.${id}`;
  if (!catalog.find(message)) throw new Misuse(CHOICE_FAULTS.unworded, { name: id });
  const labelOf = (option: Option): Translated =>
    translated((language) =>
      typeof option === 'string'
        ? capitalised(catalog.word(option, language))
        : catalog.say('core.option', language, { option }),
    );
  return {
    id,
    name,
    question: translated((language) => catalog.say(message, language, { name, ...offered.values })),
    options: optionsOf(offered).map((option) => ({ option, label: labelOf(option) })),
    default: offered.default,
  };
}

export function requireOptions(name: string, offered: Offered | undefined): void {
  const { options } = offered ?? {};
  const words =
    options === undefined ||
    (Array.isArray(options) &&
      options.length <= MOST_OPTIONS &&
      new Set(options.filter((each) => typeof each === 'string')).size === options.length);
  if (!offered || !words || !optionsOf(offered).includes(offered.default))
    throw new Misuse(CHOICE_FAULTS.options, { name, most: MOST_OPTIONS });
}
