import type { FallenDie } from '../../dice/roll.ts';
import { signed, type Translated, translated } from '../../language/message.ts';
import type { Catalog } from './catalog.ts';

/** An amount's dice, in the order that they were thrown: "6+2 [exploded], 1 [dropped], 4". */
export function describeFallen(dice: readonly FallenDie[], catalog: Catalog): string | Translated {
  const said = translated((language) =>
    dice
      .map((die) => {
        const [faces, mark] = [facesOf(die), markOf(die)];
        return mark ? catalog.say(mark, language, { faces }) : faces;
      })
      .join(', '),
  );
  return dice.some(markOf) ? said : said.en;
}

function facesOf({ pool, printed }: FallenDie): string {
  return pool.fudge ? printed.map(signed).join(' ') : printed.join('+');
}

function markOf({ printed, dropped }: FallenDie): string | undefined {
  if (printed.length > 1) return dropped ? 'core.explodedAndDroppedDie' : 'core.explodedDie';
  return dropped ? 'core.droppedDie' : undefined;
}
