import { Component, type ReactNode, Suspense } from 'react';
import { useText } from '../client/text.ts';
import { Button } from './Button.tsx';
import { Notice } from './marks.tsx';
import { TEXT } from './messages.ts';

function Broken(): ReactNode {
  const say = useText();
  const reload = (): void => {
    // An unconfirmed form may be what cannot be drawn.
    sessionStorage.clear();
    location.reload();
  };
  return (
    <Notice alert>
      <div className="row spread">
        {say(TEXT.broken)}
        <Button onClick={reload}>{say(TEXT.reload)}</Button>
      </div>
    </Notice>
  );
}

/** Waits for a part that is loaded late, and keeps a part that fails from taking the table with it. */
export class Guarded extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    return this.state.failed ? <Broken /> : <Suspense>{this.props.children}</Suspense>;
  }
}
