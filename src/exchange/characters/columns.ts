import { match } from '../../language/loose.ts';
import { TRAITS } from '../../rulebooks/wounds/sheet.ts';

/** A column of the party spreadsheet, and where its cells go in a script's character. */
export interface Column {
  readonly header: string;
  readonly path: readonly string[];
  /** Other headers that mean it. */
  readonly also?: readonly string[];
  /** Exported only when somebody has a value for it. */
  readonly extra?: true;
}

export const NAME: Column = {
  header: 'name',
  path: ['name'],
  also: ['character', 'character name', 'nome', 'personaggio'],
};

export const COLUMNS: readonly Column[] = [
  NAME,
  { header: 'luck', path: ['retirement', 'luck'], also: ['lck', 'luck score', 'fortuna'] },
  { header: 'will', path: ['trauma', 'will'], also: ['bWILL', 'volontà'] },
  ...TRAITS.map((trait) => ({ header: trait, path: ['wounds', trait, 'score'] })),
  { header: 'npc', path: ['npc'], also: ['png'], extra: true },
  { header: 'luck modifier', path: ['retirement', 'luckModifier'], also: ['luck mod'], extra: true },
  { header: 'trauma score', path: ['retirement', 'trauma'], extra: true },
  { header: 'trauma points', path: ['trauma', 'points'], extra: true },
  { header: 'lasting trauma', path: ['trauma', 'lasting'], extra: true },
  ...TRAITS.flatMap((trait) =>
    ['multiplier', 'defence'].map(
      (field): Column => ({ header: `${trait} ${field}`, path: ['wounds', trait, field], extra: true }),
    ),
  ),
];

const LONGEST_HEADER = 40;
const BY_HEADER = new Map(
  COLUMNS.flatMap((column) => [column.header, ...(column.also ?? [])].map((header) => [header, column])),
);
const HEADERS = [...BY_HEADER.keys()];

/** The column that a header means, however it is spelled: "LUCK", "Luck:", "luck_modifier". */
export function columnFor(header: string): Column | undefined {
  if (header === '' || header.length > LONGEST_HEADER) return undefined;
  return BY_HEADER.get(match(header.replace(/^#|[:*.]$/g, ''), HEADERS) ?? '');
}
