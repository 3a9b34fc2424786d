import { Component, type ReactNode } from 'react';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Notice } from '../ui/marks.tsx';
import { TEXT } from './messages.ts';

export function NoForm({ onText }: { onText(): void }): ReactNode {
  const say = useText();
  return (
    <Notice>
      <div className="row spread">
        {say(TEXT.noForm)}
        <Button onClick={onText}>{say(TEXT.showText)}</Button>
      </div>
    </Notice>
  );
}

interface FormsProps {
  readonly text: string;
  readonly otherwise: ReactNode;
  readonly children: ReactNode;
}

/** Forms that a mistyped question may break. They are tried again with its next text. */
export class Forms extends Component<FormsProps, { failed: boolean; text?: string }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  static getDerivedStateFromProps({ text }: FormsProps, state: { text?: string }): object | null {
    return text === state.text ? null : { text, failed: false };
  }

  override render(): ReactNode {
    return this.state.failed ? this.props.otherwise : this.props.children;
  }
}
