import type { ReactNode } from 'react';
import { linkTo } from '../client/address.ts';
import { useText } from '../client/text.ts';
import { Notice } from '../ui/marks.tsx';
import { TEXT } from './messages.ts';

/** What is wrong with the campaign's file, and the way to its backups. */
export function BackupWarning({ children }: { children: ReactNode }): ReactNode {
  const say = useText();
  return (
    <Notice tone="harm" alert>
      <span className="breakable">{children}</span>{' '}
      <a href={linkTo('files', { show: 'backups' })}>{say(TEXT.see)}</a>
    </Notice>
  );
}
