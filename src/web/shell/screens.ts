import { type ComponentType, lazy } from 'react';
import type { TableView } from '../../api/api.ts';
import type { Message } from '../../language/message.ts';
import { CampScreen } from '../camp/CampScreen.tsx';
import { ChronicleScreen } from '../chronicle/ChronicleScreen.tsx';
import { EncounterScreen } from '../encounter/EncounterScreen.tsx';
import { PartyScreen } from '../party/PartyScreen.tsx';
import { SessionsScreen } from '../sessions/SessionsScreen.tsx';
import { CampaignsScreen } from '../start/CampaignsScreen.tsx';
import type { IconName } from '../ui/Icon.tsx';
import { TEXT } from './messages.ts';

export interface ScreenLink {
  readonly name: string;
  readonly label: Message;
  readonly icon: IconName;
  readonly Screen: ComponentType;
  /** Whether this campaign has a use for it. Its address works all the same. */
  listed?(table: TableView): boolean;
}

const NumbersScreen = lazy(async () => ({
  default: (await import('../numbers/NumbersScreen.tsx')).NumbersScreen,
}));
const LabScreen = lazy(async () => ({ default: (await import('../lab/LabScreen.tsx')).LabScreen }));
const SharingScreen = lazy(async () => ({
  default: (await import('../sharing/SharingScreen.tsx')).SharingScreen,
}));
const FilesScreen = lazy(async () => ({
  default: (await import('../files/FilesScreen.tsx')).FilesScreen,
}));
const WorkshopScreen = lazy(async () => ({
  default: (await import('../workshop/WorkshopScreen.tsx')).WorkshopScreen,
}));
const KeepScreen = lazy(async () => ({ default: (await import('../questions/KeepScreen.tsx')).KeepScreen }));
export const DraftScreen = lazy(async () => ({
  default: (await import('../workshop/DraftScreen.tsx')).DraftScreen,
}));

/** The static site opens `question` apart from its campaigns. A server has no such page, and offers to keep it. */
export const isSentQuestion = (name: string): boolean => name === 'keep' || name === 'question';

/** The screen of this name, if it can be used before a campaign has started. */
export function earlyScreen(name: string): ComponentType | undefined {
  if (isSentQuestion(name)) return KeepScreen;
  return name === 'files' ? FilesScreen : name === 'workshop' ? WorkshopScreen : undefined;
}

/** The screens of an evening, which a phone keeps under the thumb. */
export const PLAY_SCREENS: readonly ScreenLink[] = [
  { name: 'party', label: TEXT.party, icon: 'party', Screen: PartyScreen },
  { name: 'encounter', label: TEXT.encounter, icon: 'swords', Screen: EncounterScreen },
  {
    name: 'camp',
    label: TEXT.camp,
    icon: 'fire',
    Screen: CampScreen,
    listed: ({ countsDays, countsHours }) => countsDays || countsHours,
  },
  { name: 'sessions', label: TEXT.sessions, icon: 'hourglass', Screen: SessionsScreen },
  { name: 'chronicle', label: TEXT.chronicle, icon: 'quill', Screen: ChronicleScreen },
];

export const OTHER_SCREENS: readonly ScreenLink[] = [
  { name: 'numbers', label: TEXT.numbers, icon: 'book', Screen: NumbersScreen },
  { name: 'lab', label: TEXT.lab, icon: 'flask', Screen: LabScreen },
  { name: 'workshop', label: TEXT.workshop, icon: 'hammer', Screen: WorkshopScreen },
  { name: 'players', label: TEXT.players, icon: 'phone', Screen: SharingScreen },
  { name: 'files', label: TEXT.files, icon: 'chest', Screen: FilesScreen },
  { name: 'campaigns', label: TEXT.campaigns, icon: 'books', Screen: CampaignsScreen },
];
