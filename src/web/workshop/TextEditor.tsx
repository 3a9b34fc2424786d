import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import type { TextFault, Vocabulary } from '../../api/workshop/api.ts';
import { useFetched } from '../client/http.ts';
import { useLanguage } from '../client/text.ts';
import { Editor } from './editor.ts';

interface Props {
  readonly text: string;
  /** Undefined while those of this text are unknown. The last marks then move with the typing. */
  readonly faults: readonly TextFault[] | undefined;
  /** The cursor goes there whenever this is another object. */
  readonly sought: TextFault | undefined;
  onChange(from: string, to: string): void;
}

export function TextEditor({ text, faults, sought, onChange }: Props): ReactNode {
  const [language] = useLanguage();
  const element = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor>(null);
  const known = useFetched<Vocabulary>('/workshop/vocabulary', {}).value;
  const changed = useEffectEvent(onChange);
  const vocabulary = useEffectEvent(() => known ?? { functions: [], selfWords: [], statements: {} });
  const current = useEffectEvent(() => text);

  useLayoutEffect(() => {
    const made = new Editor(element.current as HTMLElement, current(), { onChange: changed, vocabulary });
    editor.current = made;
    return () => made.destroy();
  }, []);
  useLayoutEffect(() => editor.current?.setText(text), [text]);
  useEffect(() => editor.current?.setLanguage(language), [language]);
  useEffect(() => faults && editor.current?.mark(faults), [faults]);
  useEffect(() => sought && editor.current?.goTo(sought), [sought]);
  return <div ref={element} className="text-editor" />;
}
