import { type Columns, wordsOf } from './columns.ts';

/** What a spreadsheet's rows say when they are not characters, in English and Italian. */
const WORDS = {
  npcs: /^(npcs?|png|monsters?|enemy|enemies|foes?|villains?|hidden|secret|mostr[oi]|nemic[oi]|avversari|nascost[oaie]|segret[oaie])$/,
  pcs: /^(pcs?|pg|party|players?|heroes|gruppo|giocatori|giocanti|eroi)$/,
  sum: /^((sub)?total[sei]?|tot|sum|somma|averages?|avg|mean|medi[ae]|mediana?|count|conteggio|m(in|ax)imum|minimo)$/,
};
/** Words that may stand beside those: "Party average", "Non-player characters". */
const BESIDE = /^(grand|sub|group|party|gruppo|generale|complessivo|characters?|personaggi|list|elenco)$/;
const LONGEST_LABEL = 60;

/** Whether a text says that and nothing else. "Mean Joe" is a name. */
export function says(text: string, what: keyof typeof WORDS): boolean {
  if (text.length > LONGEST_LABEL) return false;
  const words = wordsOf(text.replace(/non.?player|non giocant[ei]/i, 'npc'));
  const meaning = words.filter((word) => WORDS[what].test(word));
  return meaning.length > 0 && words.every((word) => meaning.includes(word) || BESIDE.test(word));
}

export function mentionsNpc(text: string): boolean {
  return /(?<![.\p{L}])(npcs?|png)(?!\p{L})/iu.test(text);
}

/** A cell such as "NPC" under "Type", or "GM" under "Player". A note that speaks of some NPC is not one. */
export function marksNpc(cell: string): boolean {
  return says(cell, 'npcs') || /^(npc|png)\b|\((npc|png)\)|^[gd]m$/i.test(cell);
}

export function marksPc(cell: string): boolean {
  return /^(pc|pg|player character)$/i.test(cell);
}

/** A name, unless its row only repeats numbers from above. */
export function mayBeExtreme(name: string): boolean {
  return /^(min|max|massimo)$/i.test(name);
}

/** Whether a name reads as a heading, a sum or a header. */
export function isLabel(name: string, columns: Columns): boolean {
  const isHeader = columns.isKnown(name) && !columns.isAlsoName(name);
  return isHeader || mentionsNpc(name) || says(name, 'npcs') || says(name, 'pcs') || says(name, 'sum');
}
