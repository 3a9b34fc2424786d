import { aligned, boxes, type Drawing, facts } from '../../cli/sheets/drawing.ts';
import { ABILITIES, hpLeft, type Sheet } from './sheet.ts';

const LONGEST_METER = 20;
export const UNDESCRIBED = { en: '{count} not described', it: '{count} senza descrizione' };

/** The clock and grogginess are among the effects, which follow it. */
export const drawing: Drawing = {
  sheet(open, { context }) {
    const sheet = open.sheet as Sheet;
    const { hp, level, lost, scars } = sheet;
    const label = (field: string): string => context.label('dcc', field);
    const losses = ABILITIES.map((ability) => lost[ability] > 0 && `${label(ability)} −${lost[ability]}`);
    const described = scars.filter(Boolean).map((scar) => context.word(scar));
    const count = scars.length - described.length;
    const rows = [
      ['lost', facts(...losses)],
      ['scars', facts(...described, count > 0 && context.say(UNDESCRIBED, { count }))],
    ] as const;
    return [
      facts(
        `${label('hp')} ${boxes(hpLeft(sheet), hp, LONGEST_METER)} ${hpLeft(sheet)}/${hp}`,
        level > 0 && `${label('level')} ${level}`,
        sheet.stamina !== null && `${label('stamina')} ${sheet.stamina}`,
      ),
      ...aligned(rows.flatMap(([field, text]) => (text ? [[label(field), text] as const] : []))),
    ];
  },
};
