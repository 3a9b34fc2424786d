import { createContext, use } from 'react';
import type { LabView } from '../../api/odds/api.ts';
import { type Cast, castOf } from './cast.ts';
import type { QuestionDraft } from './draft.ts';
import type { PlacedFault } from './faults.ts';

/** What every form of the lab works on. */
interface Editor {
  readonly lab: LabView;
  readonly draft: QuestionDraft;
  readonly fault?: PlacedFault;
  change(parts: Partial<QuestionDraft>): void;
  /** A change that nobody made, and that Ctrl+Z passes over. */
  followCampaign(parts: Partial<QuestionDraft>): void;
}

export const EditorContext = createContext<Editor | null>(null);

export function useEditor(): Editor & { readonly cast: Cast } {
  const editor = use(EditorContext) as Editor;
  return { ...editor, cast: castOf(editor.draft) };
}
