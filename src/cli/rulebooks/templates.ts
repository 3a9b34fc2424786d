import type { Rulebook } from '../../engine/rulebook/definition.ts';

/** The `rulebook.ts` of a copy, which lies beside the original's source. */
export function copyTemplate(name: string, { name: original, givesWay }: Rulebook): string {
  const keepsNames = `
  // Your rulebook keeps any name that it shares with one of scarbook's.
  givesWay: undefined,`;
  return `// Your copy of scarbook's ${original} rulebook. The rules start in index.ts.
import { defineRulebook } from 'scarbook';
import { ${original} as original } from './index.ts';

export default defineRulebook({
  ...original,
  name: '${name}',
  // scarbook's own is set aside while this one is loaded. Remove this line to play both.
  replaces: '${original}',${givesWay ? keepsNames : ''}
});
`;
}

/** The `rulebook.ts` that the scripts in `templates/code/` play. */
export function blankTemplate(name: string): string {
  return `// A small, whole rulebook to change into your own. docs/own-rulebooks.md in scarbook explains every part.
import { amount, condition, defineRulebook, meter, whole, z } from 'scarbook';

export default defineRulebook({
  name: '${name}',

  // A field with no default says who someone is. One with a default is harm, and an unhurt copy returns to it.
  sheet: z.object({
    grit: whole(1, 20),
    strain: whole(0, 20).default(0),
    broken: z.boolean().default(false),
  }),

  // House rules that the GM can change in play.
  settings: z.object({ recovery: whole(0, 20).default(1) }),

  // What cards draw, players see, and scripts and questions can name.
  status: {
    strain: meter('strain', 'grit'),
    broken: condition('broken'),
  },
  is: { unable: (sheet) => sheet.broken },

  // Each action is a step in scripts, a command and a button. A rule writes on the sheet, and rolls with \`dice\`.
  actions: {
    strain: {
      only: 'living',
      fields: { points: amount() },
      example: 'Mara 1d4',
      refuse: (sheet) => sheet.broken && 'isBroken',
      rule(sheet, { dice, say }, { points }) {
        sheet.strain = Math.min(sheet.grit, sheet.strain + points);
        say?.('strained', { strain: sheet.strain, grit: sheet.grit });
        if (sheet.strain < sheet.grit) return;
        sheet.broken = !dice.check(20, sheet.grit, 'holding');
        say?.(sheet.broken ? 'breaks' : 'holds');
      },
    },
  },

  // What happens to everyone: here, when a day ends.
  moments: {
    dayEnd: {
      rule(sheet, { self, settings, say }) {
        if (self.dead || sheet.strain === 0) return;
        sheet.strain = Math.max(0, sheet.strain - settings.recovery);
        if (sheet.strain === 0) sheet.broken = false;
        say?.('strained', { strain: sheet.strain, grit: sheet.grit });
      },
    },
  },

  // Players may read these; put secrets under \`messages\`. For Italian too, write { en: '…', it: '…' }.
  openMessages: {
    strained: 'strain {strain} of {grit}',
    holding: 'holding on ({target} or under)',
    holds: '{face} on d20, holds on',
    breaks: '{face} on d20, breaks',
    isBroken: '{name} is broken, and must rest first.',
  },
});
`;
}
