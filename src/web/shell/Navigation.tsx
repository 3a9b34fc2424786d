import './navigation.css';
import { type ReactNode, useState } from 'react';
import { OwnDice } from '../acting/OwnDice.tsx';
import { useSeen } from '../acting/Result.tsx';
import { linkTo } from '../client/address.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { Icon } from '../ui/Icon.tsx';
import { Preferences } from '../ui/Preferences.tsx';
import { TEXT } from './messages.ts';
import { OTHER_SCREENS, PLAY_SCREENS, type ScreenLink } from './screens.ts';

/** The navigation: a side bar on a laptop, and a bar along the bottom of a phone. */
export function Navigation({ current }: { current: string }): ReactNode {
  const say = useText();
  const { table } = useTable();
  const [more, setMore] = useState(false);
  const [, setSeen] = useSeen();
  const leave = (): void => {
    setMore(false);
    // The last result would cover the foot of a screen that it has nothing to do with.
    setSeen(table.seq);
  };
  const link = ({ name, label, icon }: ScreenLink): ReactNode => (
    <li key={name}>
      <a
        className="tab line"
        href={linkTo(name)}
        aria-current={name === current ? 'page' : undefined}
        onClick={leave}
      >
        <Icon name={icon} />
        {say(label)}
        {name === 'encounter' && table.encounter && (
          <i className="under-way" role="img" aria-label={say(TEXT.underWay)} />
        )}
      </a>
    </li>
  );
  return (
    <nav className="navigation" aria-label={say(TEXT.screens)}>
      <span className="wordmark line">scarbook</span>
      <ul className="navigation-play">
        {PLAY_SCREENS.filter(({ name, listed }) => (listed?.(table) ?? true) || name === current).map(link)}
        <li className="narrow-only">
          <button type="button" className="tab line" aria-expanded={more} onClick={() => setMore(!more)}>
            <Icon name={more ? 'close' : 'more'} />
            {say(TEXT.more)}
          </button>
        </li>
      </ul>
      <div className="navigation-menu" data-open={more || undefined}>
        <ul className="grow">{OTHER_SCREENS.map(link)}</ul>
        <div className="narrow-only">
          <OwnDice />
        </div>
        <Preferences />
      </div>
    </nav>
  );
}
