// Blades in the Dark's resistance roll, stress and trauma. README.md has the commands, and what is left out.
import { boxes, condition, defineRulebook, type Play, value, whole, z } from 'scarbook';

const ATTRIBUTES = ['insight', 'prowess', 'resolve'] as const;
const TRACK = 9;
const LAST_TRAUMA = 4;

const sheet = z.object({
  insight: whole(0, 4),
  prowess: whole(0, 4),
  resolve: whole(0, 4),
  marked: whole(0, TRACK - 1).default(0),
  traumas: whole(0, LAST_TRAUMA).default(0),
});
type Sheet = z.output<typeof sheet>;

const isFinished = (sheet: Sheet): boolean => sheet.traumas === LAST_TRAUMA;

/** Marks stress, or clears it. The last box turns the whole track into a trauma, and nothing carries over. */
function mark(sheet: Sheet, points: number, { say, emit }: Play): void {
  const to = Math.max(0, Math.min(TRACK, sheet.marked + points));
  say?.('stress', { from: sheet.marked, to });
  sheet.marked = to % TRACK;
  if (to < TRACK) return;
  sheet.traumas += 1;
  say?.('breaks', { traumas: sheet.traumas });
  if (isFinished(sheet)) say?.('finished');
  emit?.('trauma');
}

export default defineRulebook({
  name: 'stress',
  credit:
    'This work is based on Blades in the Dark (found at http://www.bladesinthedark.com/), product of One Seven Design, developed and authored by John Harper, and licensed for our use under the Creative Commons Attribution 3.0 Unported license (http://creativecommons.org/licenses/by/3.0/).',
  sheet,
  is: { unable: isFinished },
  status: {
    marked: boxes('marked', TRACK),
    traumas: boxes('traumas', LAST_TRAUMA),
    finished: condition(isFinished),
    insight: value('insight'),
    prowess: value('prowess'),
    resolve: value('resolve'),
  },
  actions: {
    resist: {
      only: 'living',
      fields: { attribute: z.enum(ATTRIBUTES) },
      example: 'Vey prowess',
      refuse: (sheet) => isFinished(sheet) && 'isFinished',
      rule(sheet, play, { attribute }) {
        // With no dice in the attribute, the worse of two counts, and two sixes are no critical.
        const pool = sheet[attribute];
        const faces = Array.from({ length: pool || 2 }, () => play.dice.roll(6, 'resistance'));
        const result = pool > 0 ? Math.max(...faces) : Math.min(...faces);
        const critical = pool > 0 && faces.filter((face) => face === 6).length > 1;
        play.say?.('resists', { attribute: { word: attribute }, faces: faces.join(', '), critical });
        mark(sheet, critical ? -1 : 6 - result, play);
      },
    },
    'take-stress': {
      only: 'living',
      fields: { points: whole(1, TRACK) },
      example: 'Vey 2',
      refuse: (sheet) => isFinished(sheet) && 'isFinished',
      rule: (sheet, play, { points }) => mark(sheet, points, play),
    },
    'clear-stress': {
      only: 'living',
      fields: { points: whole(1, TRACK) },
      example: 'Vey 4',
      offer: (sheet) => sheet.marked > 0,
      rule: (sheet, play, { points }) => mark(sheet, -points, play),
    },
  },
  openMessages: {
    'field.marked': 'Stress',
    'field.traumas': { en: 'Traumas', it: 'Traumi' },
    'field.finished': { en: 'Career over', it: 'Carriera finita' },
    'field.insight': { en: 'Insight', it: 'Acume' },
    'field.prowess': { en: 'Prowess', it: 'Prestanza' },
    'field.resolve': { en: 'Resolve', it: 'Risolutezza' },
    'field.attribute': { en: 'Attribute', it: 'Attributo' },
    'word.insight': { en: 'Insight', it: 'Acume' },
    'word.prowess': { en: 'Prowess', it: 'Prestanza' },
    'word.resolve': { en: 'Resolve', it: 'Risolutezza' },
    'step.resist': { en: 'Resist', it: 'Resisti' },
    'step.take-stress': { en: 'Take stress', it: 'Subisci stress' },
    'step.clear-stress': { en: 'Clear stress', it: 'Scarica stress' },
    resistance: { en: 'the resistance roll', it: 'il tiro di resistenza' },
    isFinished: { en: '{name}’s career is over.', it: 'La carriera di {name} è finita.' },
    resists: {
      en: 'resists with {attribute}: {faces}{critical, select, true {, a critical} other {}}',
      it: 'resiste con {attribute}: {faces}{critical, select, true {, un critico} other {}}',
    },
    stress: 'stress {from} → {to}',
    breaks: {
      en: 'trauma {traumas}: out of this scene, and back later with no stress',
      it: 'trauma {traumas}: fuori da questa scena, tornerà senza stress',
    },
    finished: { en: 'the career is over', it: 'la carriera è finita' },
  },
});
