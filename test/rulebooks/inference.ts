// Checked by `npm run typecheck`, and never run: a rulebook needs no annotations, and its slips are still caught.
import { amount, boxes, condition, defineRulebook, list, meter, secret, value, whole, z } from 'scarbook';

defineRulebook({
  name: 'inferred',
  sheet: z.object({ harm: whole(0, 9), mood: z.enum(['calm', 'tense']), scars: z.array(z.string()) }),
  settings: z.object({ limit: whole(1, 9).default(3) }),
  key: (sheet) => [sheet.harm],
  status: {
    harm: meter('harm', (sheet, { settings }) => settings.limit + sheet.scars.length),
    hidden: secret(boxes((sheet) => sheet.harm, 3)),
    mood: value((sheet) => sheet.mood, ['calm', 'tense']),
    bare: (sheet) => sheet.harm > 0,
    // @ts-expect-error: a number is no condition
    hurt: condition('harm'),
    // @ts-expect-error: there is no such field
    typo: boxes((sheet) => sheet.hram, 3),
    scars: list('scars'),
    // @ts-expect-error: a number is no list
    wounds: list('harm'),
  },
  details: { scars: value('scars') },
  actions: {
    hurt: {
      fields: { points: amount() },
      rule(sheet, { settings }, { points }) {
        sheet.harm += points + settings.limit;
      },
    },
    // @ts-expect-error: this action has no fields
    rest: { rule: (_sheet, _play, { points }) => points },
  },
  moments: {
    dayEnd: {
      fields: { care: whole(0, 3).default(1) },
      rule(sheet, _play, { care }) {
        sheet.harm -= care;
      },
    },
  },
});
