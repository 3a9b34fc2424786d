import type { ColumnDeclaration, Importer } from 'scarbook/contract';
import { isActor, isPurple, itemsIn, readJson } from './json.ts';
import { splitLuck } from './luck.ts';
import { isPurpleText, readPurpleText } from './purple-text.ts';

export const columns: Record<string, ColumnDeclaration> = {
  luck: {
    header: { en: 'luck', it: 'fortuna' },
    aliases: ['lck'],
    alsoNames: ['Fortuna'],
    example: '11',
    read: splitLuck,
  },
  luckModifier: { header: { en: 'luck modifier', it: 'modificatore di fortuna' } },
  trauma: { header: { en: 'trauma score', it: 'punteggio di trauma' }, aliases: ['trauma'] },
};

const game = 'Dungeon Crawl Classics';

export const importers: Importer[] = [
  {
    title: 'Purple Sorcerer',
    game,
    files: { en: 'Purple Sorcerer text or JSON', it: 'testo o JSON di Purple Sorcerer' },
    recognises: ({ text, json }) => (json ? itemsIn(json).some(isPurple) : isPurpleText(text)),
    read: ({ text, json }) => (json ? readJson(json) : readPurpleText(text)),
  },
  {
    title: 'Foundry VTT',
    game,
    files: { en: 'Foundry DCC actors', it: 'attori DCC di Foundry' },
    recognises: ({ json }) => itemsIn(json).some(isActor),
    read: ({ json }) => readJson(json),
  },
];
