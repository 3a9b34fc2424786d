import type { Campaign } from '../campaign/campaign.ts';
import { fileWords } from '../lab/show/file-words.ts';
import type { Language } from '../language/message.ts';
import { campaignJson } from './campaign/json.ts';
import { gmChronicle, playersChronicle } from './chronicle.ts';
import type { ExportKind } from './kinds.ts';
import { settingsScript } from './settings/write.ts';
import { partyCsv } from './spreadsheet/write.ts';

export interface Exported {
  readonly text: string;
  /** A name to offer for the file. It has only ASCII letters, digits, dashes and a dot. */
  readonly fileName: string;
  readonly mediaType: string;
  /** What the file could not carry, in the reader's language. */
  readonly notes: readonly string[];
}

interface Format {
  readonly extension: string;
  readonly mediaType: string;
  write(campaign: Campaign, language: Language): { text: string; notes?: readonly string[] };
}

const MARKDOWN = { extension: 'md', mediaType: 'text/markdown' };
const FORMATS: Readonly<Record<ExportKind, Format>> = {
  campaign: {
    extension: 'json',
    mediaType: 'application/json',
    write: ({ ledger }) => ({ text: campaignJson(ledger) }),
  },
  party: { extension: 'csv', mediaType: 'text/csv', write: partyCsv },
  chronicle: { ...MARKDOWN, write: (...given) => ({ text: gmChronicle(...given) }) },
  'players-chronicle': { ...MARKDOWN, write: (...given) => ({ text: playersChronicle(...given) }) },
  settings: { extension: 'yaml', mediaType: 'application/yaml', write: settingsScript },
};

export function exportCampaign(campaign: Campaign, kind: ExportKind, language: Language = 'en'): Exported {
  const { extension, mediaType, write } = FORMATS[kind];
  const { text, notes = [] } = write(campaign, language);
  // The title is not told to the players, so their edition's name leaves it out.
  const title = kind === 'players-chronicle' ? '' : campaign.state.scene.title;
  return { text, fileName: `${[...fileWords(title), kind].join('-')}.${extension}`, mediaType, notes };
}
