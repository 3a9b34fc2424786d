import type { ColumnDeclaration } from 'scarbook/contract';
import { damageOf } from './stats.ts';

const POINTS = /^(hp|hit (points|pts)|pf|punti ferita)$/;
const DICE = /^(hd|hit (dice|die)|dv|dad[io] vita)$/;
const MAXIMUM = /^(max|maximum|total|massimi|massimo|totali)$/;
const CURRENT = /^(current|now|attuali|attuale)$/;

/** How surely a header holds the maximum; 0 if it is not about hit points. */
function sureness(header: readonly string[]): number {
  const rest = header.filter((word) => !MAXIMUM.test(word) && !CURRENT.test(word)).join(' ');
  if (!POINTS.test(rest)) return DICE.test(rest) ? 1 : 0;
  if (header.some((word) => MAXIMUM.test(word))) return 4;
  return header.some((word) => CURRENT.test(word)) ? 2 : 3;
}

function ability(field: string, it: string, aliases: string[]): ColumnDeclaration {
  return {
    header: { en: field, it },
    aliases,
    read(cell) {
      // A modifier by itself tells no score. It may lack its sign, and 3d6 rolls nothing under 3.
      if (/^[+−-]|^[0-2]$/.test(cell)) return { [field]: null };
      return { [field]: /^(\d+) ?[(/]/.exec(cell)?.[1] };
    },
  };
}

export const columns: Record<string, ColumnDeclaration> = {
  hp: {
    header: { en: 'hp', it: 'pf' },
    aliases: [
      ...[
        'hit points',
        'hit pts',
        'max hp',
        'maximum hp',
        'total hp',
        'max hit points',
        'maximum hit points',
      ],
      ...['punti ferita', 'pf max', 'pf massimi', 'pf totali', 'punti ferita massimi'],
      ...['hd', 'hit dice', 'hit die', 'dv', 'dadi vita', 'dado vita'],
    ],
    example: '4',
    read(cell) {
      const [, left, hp] = /^([−-]?\d+) ?(?:\/|of|su) ?(\d+)$/i.exec(cell) ?? [];
      if (left) return { hp, damage: damageOf(Number(hp), Number(left.replace('−', '-'))) };
      // A monster as a module prints it: "9 (2d8)".
      return { hp: /^(\d+) ?\(.*\)$/.exec(cell)?.[1] };
    },
    lookalike: {
      theirs: {
        en: 'hit dice, or the hit points that are left',
        it: 'i dadi vita, o i punti ferita rimasti',
      },
      ours: { en: 'the maximum', it: 'il massimo' },
      matches: (header, all) =>
        sureness(header) > 0 && all.some((other) => sureness(other) > sureness(header)),
    },
  },
  level: {
    header: { en: 'level', it: 'livello' },
    aliases: ['lvl', 'lv', 'liv'],
    example: '0',
    read: (cell) => ({ level: /^(\d+) ?(?:st|nd|rd|th|°|º)?(?:[ -]?(?:level|livello))?$/i.exec(cell)?.[1] }),
  },
  damage: {
    header: { en: 'damage taken', it: 'danni subiti' },
    lookalike: {
      theirs: { en: 'a weapon’s damage', it: 'il danno di un’arma' },
      ours: { en: 'the damage taken', it: 'il totale dei danni subiti' },
      matches: (header) => /^(damage|dann[io])$/.test(header.join(' ')),
    },
  },
  initiative: {
    header: { en: 'initiative', it: 'iniziativa' },
    aliases: ['init', 'init bonus', 'initiative bonus', 'iniz', 'bonus di iniziativa'],
    read(cell) {
      const [roll, bonus = '0'] = /^1?d20 ?([+−-] ?\d+)?$/i.exec(cell) ?? [];
      return roll ? { initiative: bonus.replace(' ', '') } : undefined;
    },
  },
  strength: ability('strength', 'forza', ['str', 'for']),
  agility: ability('agility', 'agilità', ['agi', 'agl']),
  stamina: ability('stamina', 'resistenza', ['sta', 'stam', 'res', 'cos', 'costituzione']),
};
