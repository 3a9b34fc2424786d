import { type ReactNode, useMemo } from 'react';
import { ImportFiles } from './ImportFiles.tsx';
import type { ImportEnds } from './importing.tsx';

/** A dialog that says what a rulebook's YAML would add to the open campaign, or change in it, and then takes that step. */
export function AddRulebook({ text, ...ends }: Required<ImportEnds> & { readonly text: string }): ReactNode {
  const files = useMemo(() => [new File([text], 'rulebook.yaml')], [text]);
  return <ImportFiles files={files} {...ends} />;
}
