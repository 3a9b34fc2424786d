import { type ComponentType, lazy } from 'react';
import type { Message } from '../../language/message.ts';
import { PartyScreen } from '../party/PartyScreen.tsx';
import type { IconName } from '../ui/Icon.tsx';
import { TEXT } from './messages.ts';

export interface Place {
  readonly name: string;
  readonly label: Message;
  readonly icon: IconName;
  readonly Screen: ComponentType;
}

const LabScreen = lazy(async () => ({ default: (await import('../lab/LabScreen.tsx')).LabScreen }));
const SharingScreen = lazy(async () => ({
  default: (await import('../sharing/SharingScreen.tsx')).SharingScreen,
}));
export const FilesScreen = lazy(async () => ({
  default: (await import('../files/FilesScreen.tsx')).FilesScreen,
}));

/** The screens of an evening, which a phone keeps under the thumb. */
export const PLAY: readonly Place[] = [
  { name: 'party', label: TEXT.party, icon: 'party', Screen: PartyScreen },
];

export const STUDY: readonly Place[] = [
  { name: 'lab', label: TEXT.lab, icon: 'flask', Screen: LabScreen },
  { name: 'players', label: TEXT.players, icon: 'phone', Screen: SharingScreen },
  { name: 'files', label: TEXT.files, icon: 'chest', Screen: FilesScreen },
];
