import { aligned, boxes, type Drawing, facts } from '../../cli/sheets/drawing.ts';
import { signed } from '../../language/message.ts';
import type { Terrors } from './encounter.ts';
import { degreesFrom, factorOf, LAST_DEGREE, maximumOf, type Sheet, totalDegree } from './sheet.ts';

const POOLS = ['points', 'lasting', 'terror'] as const;
/** The most boxes that one degree of the track is drawn with. */
const LONGEST_DEGREE = 8;
export const WORDS = {
  modifier: {
    en: '{name} {amount}{days, plural, =0 {} one { for a day} other { for # days}}',
    it: '{name} {amount}{days, plural, =0 {} one { per un giorno} other { per # giorni}}',
  },
  capped: { en: 'at most {most}', it: 'al massimo {most}' },
  terror: {
    en: 'Terror {value} on the side “{side}”{known, select, true {} other {, not yet known}}: {source}',
    it: 'Terrore {value} della fazione “{side}”{known, select, true {} other {, non ancora noto}}: {source}',
  },
};

export const drawing: Drawing = {
  sheet(open, writer) {
    const sheet = open.sheet as Sheet;
    const label = (field: string): string => writer.context.label('trauma', field);
    const factor = factorOf(sheet);
    const heading = facts(
      `${label('degree')} ${sheet.degree}/${LAST_DEGREE}`,
      `${label('factor')} ${factor}`,
      `${label('max')} ${maximumOf(sheet)}`,
      `${label('will')} ${sheet.will}`,
    );

    const pools = POOLS.filter((pool) => writer.roomy || sheet[pool] > 0);
    const rows = pools.map((pool): [string, string] => {
      const track = Array.from({ length: LAST_DEGREE }, (_, degree) =>
        boxes(sheet[pool] - degree * factor, factor, LONGEST_DEGREE),
      );
      return [
        label(pool),
        `${track.join('│')} ${String(sheet[pool]).padStart(2)} → ${degreesFrom(sheet[pool], sheet)}`,
      ];
    });
    const degrees = pools.map((pool) => degreesFrom(sheet[pool], sheet));
    const sum = degrees.reduce((total, each) => total + each, 0);
    const capped = sum > totalDegree(sheet) && writer.context.say(WORDS.capped, { most: LAST_DEGREE });
    if (pools.length > 1 && sum > 0)
      rows.push([label('degree'), facts(`${degrees.join(' + ')} = ${sum}`, capped)]);

    const modifiers = sheet.modifiers.map(({ name, amount, days }) =>
      writer.context.say(WORDS.modifier, { name, amount: signed(amount), days: days ?? 0 }),
    );
    const notes = facts(
      sheet.today > 0 && `${label('today')}: ${sheet.today}`,
      !!sheet.terrorModifier && `${label('terrorModifier')}: ${signed(sheet.terrorModifier)}`,
      modifiers.length > 0 && `${label('modifiers')}: ${modifiers.join(', ')}`,
    );
    return [heading, ...aligned(rows), ...(notes ? [notes] : [])];
  },

  kept: (kept, writer) =>
    (kept as Terrors).map(({ side, source, value, known, standIn }) =>
      writer.mark(
        writer.context.say(WORDS.terror, { side: { word: side }, source: { word: source }, value, known }),
        standIn,
      ),
    ),
};
