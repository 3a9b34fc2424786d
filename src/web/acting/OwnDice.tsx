import type { ReactNode } from 'react';
import { usePreference } from '../client/stored.ts';
import { useText } from '../client/text.ts';
import { Checkbox } from '../ui/fields.tsx';
import { TEXT } from './messages.ts';

export function useOwnDice(): [boolean, (own: boolean) => void] {
  return usePreference<boolean>('ownDice', false);
}

export function OwnDice(): ReactNode {
  const say = useText();
  const [own, setOwn] = useOwnDice();
  return <Checkbox label={say(TEXT.ownDice)} value={own} onChange={setOwn} />;
}
