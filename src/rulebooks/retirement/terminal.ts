import { aligned, type Drawing, facts } from '../../cli/sheets/drawing.ts';
import { signed } from '../../language/message.ts';
import { isSettled, luckModifierOf, type Sheet } from './sheet.ts';

export const UNDESCRIBED = { en: '{count} not described', it: '{count} senza descrizione' };

export const drawing: Drawing = {
  sheet(open, { context }) {
    const sheet = open.sheet as Sheet;
    const { status, luck, trauma, questionMark, scars, record, die, score, trouble, past } = sheet;
    const label = (field: string): string => context.label('retirement', field);
    const luckText = (of: { luck: number; luckModifier: number }): string =>
      `${label('luck')} ${of.luck} (${signed(of.luckModifier)})`;
    const described = scars.filter(Boolean).map((scar) => context.word(scar));
    const count = scars.length - described.length;

    const rows: [string, string | false | null | undefined][] = [
      ['scars', facts(...described, count > 0 && context.say(UNDESCRIBED, { count }))],
      ['record', record && `${luckText(record)} · Trauma ${record.trauma} · d${record.die}`],
      ['die', die !== null && `d${die}`],
      ['score', record && String(score)],
      ['complications', record?.complications.join(' · ')],
      ['trouble', trouble],
      ['past', past.length > 0 && String(past.length)],
    ];
    return [
      facts(
        status !== 'active' && context.word(status),
        luckText({ luck, luckModifier: luckModifierOf(sheet) }),
        `${label('trauma')} ${trauma}${questionMark ? '?' : ''}`,
        isSettled(sheet) && label('settled'),
      ),
      ...aligned(rows.flatMap(([field, text]) => (text ? [[label(field), text] as const] : []))),
    ];
  },
};
