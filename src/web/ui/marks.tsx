import type { ReactNode } from 'react';
import { Refusal } from '../../language/refusal.ts';
import { useLanguage, useText } from '../client/text.ts';
import { Icon, type IconName } from './Icon.tsx';
import { TEXT } from './messages.ts';

interface Toned {
  readonly tone?: 'harm' | 'warning' | 'good' | 'dread' | 'plain';
  readonly icon?: IconName;
  readonly children: ReactNode;
}

export function Badge({ tone = 'plain', icon, children }: Toned): ReactNode {
  return (
    <span className={`badge ${tone}`}>
      {icon && <Icon name={icon} />}
      {children}
    </span>
  );
}

export function Notice({
  tone = 'warning',
  icon = 'warning',
  alert,
  children,
}: Toned & { alert?: boolean }): ReactNode {
  return (
    <div className={`notice ${tone}`} role={alert ? 'alert' : undefined}>
      <Icon name={icon} />
      <div className="grow">{children}</div>
    </div>
  );
}

/** Why something was refused, if it was. */
export function Refused({ problem }: { problem: Error | undefined }): ReactNode {
  const [language] = useLanguage();
  return (
    problem && (
      <Notice tone="harm" alert>
        {problem instanceof Refusal ? problem.say(language) : problem.message}
      </Notice>
    )
  );
}

/** Marks a value as ours and not the book's. The page's or the dialog's `StandInKey` explains the dagger. */
export function StandIn({ spelled }: { spelled?: boolean }): ReactNode {
  const say = useText();
  return (
    <span className="stand-in" title={say(TEXT.standInMeans)}>
      <span className="dagger" aria-hidden="true">
        †
      </span>
      <span className={spelled ? undefined : 'spoken'}> {say(TEXT.standIn)}</span>
    </span>
  );
}

/** It shows only while its page or dialog has a dagger. A screen reader hears each dagger spelled out instead. */
export function StandInKey({ brief }: { brief?: boolean }): ReactNode {
  const say = useText();
  return (
    <span className="stand-in-key" title={say(TEXT.standInMeans)} aria-hidden="true">
      <span className="dagger">†</span> {say(brief ? TEXT.standIn : TEXT.standInKey)}
    </span>
  );
}

export function Empty({ icon, children }: { icon: IconName; children: ReactNode }): ReactNode {
  return (
    <div className="empty">
      <Icon name={icon} />
      {children}
    </div>
  );
}
