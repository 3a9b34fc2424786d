import type { ColumnDeclaration } from 'scarbook/contract';

const WILL = /^(will|willpower|volonta|vol)$/;
const SAVE = /^(save|saves|saving|ts|salvezza)$/;
/** DCC's other saving throws. Beside them, Will is the third. */
const OTHER_SAVES = [/^(fort|fortitude|tempra|temp)$/, /^(ref|reflex|reflexes|riflessi|rif|rifl)$/];
/** Words that leave “Fort” or “Ref” a saving throw. */
const BESIDE_SAVE = /^(throw|tiro|modifier|base|total|totale|\d+)$/;

function isWillSave(header: readonly string[], all: readonly (readonly string[])[]): boolean | 'maybe' {
  if (!header.some((word) => WILL.test(word)) || header.includes('b') || header.includes('bwill'))
    return false;
  const others = all.map((words) => words.filter((word) => !SAVE.test(word) && !BESIDE_SAVE.test(word)));
  const saves = OTHER_SAVES.filter((save) => others.some((words) => save.test(words.join(' ')))).length;
  return saves === 2 || header.some((word) => SAVE.test(word)) || (saves === 1 && 'maybe');
}

export const columns: Record<string, ColumnDeclaration> = {
  will: {
    header: { en: 'will', it: 'volontà' },
    aliases: ['bWILL'],
    alsoNames: ['Will'],
    example: '2',
    lookalike: {
      theirs: { en: 'DCC’s Will save', it: 'il tiro salvezza di DCC' },
      ours: { en: 'the trauma rules’ will', it: 'la Volontà delle regole del trauma' },
      matches: isWillSave,
    },
  },
  points: { header: { en: 'trauma points', it: 'punti trauma' }, aliases: ['trauma'] },
  lasting: { header: { en: 'lasting trauma', it: 'trauma duraturo' } },
  terrorModifier: { header: { en: 'terror modifier', it: 'modificatore al terrore' } },
};
