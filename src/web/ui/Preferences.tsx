import { type ReactNode, useLayoutEffect } from 'react';
import { usePreference } from '../client/stored.ts';
import { useLanguage, useText } from '../client/text.ts';
import { Button } from './Button.tsx';
import { TEXT } from './messages.ts';

type Theme = 'light' | 'dark';

/** The system's theme holds until the reader chooses one. */
const useTheme = (): [Theme | null, (theme: Theme) => void] => usePreference<Theme | null>('theme', null);

/** Keeps the document in the reader's language and theme. */
export function ApplyPreferences(): ReactNode {
  const [[language], [theme]] = [useLanguage(), useTheme()];
  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.dataset.theme = theme ?? '';
  }, [language, theme]);
  return null;
}

/** The two switches: language and theme. */
export function Preferences(): ReactNode {
  const say = useText();
  const [[language, setLanguage], [theme, setTheme]] = [useLanguage(), useTheme()];
  const dark = theme ? theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  const other = language === 'en' ? 'it' : 'en';
  return (
    <div className="row preferences">
      <Button look="quiet" icon="speech" lang={other} onClick={() => setLanguage(other)}>
        {other === 'it' ? 'Italiano' : 'English'}
      </Button>
      <Button
        look="quiet"
        icon={dark ? 'sun' : 'moon'}
        label={say(dark ? TEXT.toLight : TEXT.toDark)}
        onClick={() => setTheme(dark ? 'light' : 'dark')}
      />
    </div>
  );
}
