import { createContext, use } from 'react';
import type { Declarations, RulebookDeclaration, StepDeclaration } from '../../api/api.ts';
import { capitalised } from './text.ts';

/** The server's declarations, with the ways to look things up in them. */
export interface Declared extends Declarations {
  /** By its id, or by the short name that a script may use, where the rulebooks in play come first. */
  step(name: string): StepDeclaration | undefined;
  rulebook(name: string): RulebookDeclaration | undefined;
  /** A field's label: its owner's, else the engine's, else its name spelled out. */
  label(owner: string, field: string): string;
  /** A choice or a list entry, translated if a rulebook knows it. */
  word(text: string): string;
  /** The same, for a word to which its owner may give a meaning of its own. */
  wordOf(owner: string, text: string): string;
}

export function translator(words: Declarations['words']): (text: string) => string {
  const known = new Map(Object.entries(words));
  return (text) => known.get(text) ?? text;
}

export function declared(declarations: Declarations, played: readonly string[] = []): Declared {
  const { steps, rulebooks, labels, words } = declarations;
  const rulebook = (name: string): RulebookDeclaration | undefined =>
    rulebooks.find((book) => book.name === name);
  const owners = [...played, ...rulebooks.map(({ name }) => name), 'core'];
  const byId = new Map(steps.map((step) => [step.name, step]));
  const word = translator(words);
  return {
    ...declarations,
    rulebook,
    step: (name) => byId.get(name) ?? owners.flatMap((owner) => byId.get(`${owner}.${name}`) ?? [])[0],
    label: (owner, field) =>
      labels[owner]?.[field] ??
      labels.core?.[field] ??
      (owner === 'core' ? rulebook(field)?.title : undefined) ??
      capitalised(
        field.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`).replace(/[-.]/g, ' '),
      ),
    word,
    wordOf: (owner, text) => words[`${owner}.${text}`] ?? word(text),
  };
}

export const DeclarationsContext = createContext<Declared | null>(null);

export function useDeclarations(): Declared {
  return use(DeclarationsContext) as Declared;
}
