import './editor.css';
import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import type { TextFault } from '../../api/workshop/api.ts';
import type { Message } from '../../language/message.ts';
import { useLanguage } from '../client/text.ts';
import { Editor, type Suggest } from './editor.ts';

export interface TextEditorProps {
  readonly label: Message;
  readonly suggest?: Suggest;
  readonly text: string;
  /** Undefined while those of this text are unknown. The last marks then move with the typing. */
  readonly faults: readonly TextFault[] | undefined;
  /** The cursor goes there whenever this is another object. */
  readonly sought: TextFault | undefined;
  onChange(from: string, to: string): void;
}

export function TextEditor({ label, text, faults, sought, suggest, onChange }: TextEditorProps): ReactNode {
  const [language] = useLanguage();
  const element = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor>(null);
  const changed = useEffectEvent(onChange);
  const suggested = useEffectEvent<Suggest>((...place) => suggest?.(...place) ?? []);
  const current = useEffectEvent(() => text);

  useLayoutEffect(() => {
    const made = new Editor(element.current as HTMLElement, current(), {
      onChange: changed,
      suggest: suggested,
    });
    editor.current = made;
    return () => made.destroy();
  }, []);
  useLayoutEffect(() => editor.current?.setText(text), [text]);
  useEffect(() => editor.current?.setLabel(label, language), [label, language]);
  useEffect(() => faults && editor.current?.mark(faults), [faults]);
  useEffect(() => sought && editor.current?.goTo(sought), [sought]);
  return <div ref={element} className="text-editor" />;
}
