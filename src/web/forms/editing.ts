import type { Data } from '../../api/api.ts';
import { useDeclarations } from '../client/declarations.ts';

export interface Editing<T = Data> {
  readonly value: T;
  onChange(value: T): void;
}

type FieldOf = <T>(name: string, labelledAs?: string) => Editing<T | undefined> & { readonly label: string };

/** Ties a control to one field of what is being edited, under its owner's label: `<NumberField {...field('score')} />`. */
export function useFields(owner: string, { value, onChange }: Editing): FieldOf {
  const { label } = useDeclarations();
  return <T>(name: string, labelledAs = name) => ({
    label: label(owner, labelledAs),
    value: value[name] as T | undefined,
    onChange: (next) => onChange({ ...value, [name]: next }),
  });
}
