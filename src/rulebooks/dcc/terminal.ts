import { aligned, boxes, type Drawing, facts } from '../../cli/sheets/drawing.ts';
import { signed } from '../../language/message.ts';
import { ABILITIES, hpLeft, type Sheet } from './sheet.ts';

const LONGEST_METER = 20;
export const UNDESCRIBED = { en: '{count} not described', it: '{count} senza descrizione' };

/** Grogginess is among the effects, which follow it. */
export const drawing: Drawing = {
  sheet(open, { context }) {
    const sheet = open.sheet as Sheet;
    const { hp, level, initiative, lost, scars } = sheet;
    const label = (field: string): string => context.label('dcc', field);
    const losses = ABILITIES.map((ability) => lost[ability] > 0 && `${label(ability)} −${lost[ability]}`);
    const described = scars.filter(Boolean).map((scar) => context.word(scar));
    const count = scars.length - described.length;
    const clock = open.context.self.dead ? null : sheet.clock;
    const rows = [
      ['lost', facts(...losses)],
      ['scars', facts(...described, count > 0 && context.say(UNDESCRIBED, { count }))],
    ] as const;
    return [
      facts(
        `${context.rules.catalog.label('dcc', 'reading', 'hp', context.language)} ${boxes(hpLeft(sheet), hp, LONGEST_METER)} ${hpLeft(sheet)}/${hp}`,
        level > 0 && `${label('level')} ${level}`,
        ...ABILITIES.map((ability) => sheet[ability] !== null && `${label(ability)} ${sheet[ability]}`),
        initiative !== 0 && `${label('initiative')} ${signed(initiative)}`,
        clock !== null && (clock === 0 ? label('lastRound') : `${label('clock')}: ${clock}`),
      ),
      ...aligned(rows.flatMap(([field, text]) => (text ? [[label(field), text] as const] : []))),
    ];
  },
};
