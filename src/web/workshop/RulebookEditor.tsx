import type { ReactNode } from 'react';
import type { Schema, Vocabulary } from '../../api/workshop/api.ts';
import { useFetched } from '../client/http.ts';
import { TextEditor, type TextEditorProps } from '../editor/TextEditor.tsx';
import { suggestionsAt } from './completion.ts';
import { TEXT } from './messages.ts';

const [schema = {}] = Object.values(
  import.meta.glob<Schema>('../../../docs/rulebook.schema.json', { eager: true, import: 'default' }),
);

const NO_WORDS: Vocabulary = { functions: [], selfWords: [], statements: {} };

/** The text editor, which here suggests what the format allows. */
export function RulebookEditor(props: Omit<TextEditorProps, 'label' | 'suggest'>): ReactNode {
  const { value: words = NO_WORDS } = useFetched<Vocabulary>('/workshop/vocabulary', {});
  return (
    <TextEditor
      {...props}
      label={TEXT.editor}
      suggest={(text, from, to) => suggestionsAt(text, from, to, { schema, ...words })}
    />
  );
}
