import { fault, name, whole, z } from 'scarbook/contract';

export const MOST_BOXES = 1000;
const MOST_COLUMNS = 20;

export const FAULTS = {
  tooMany: {
    en: 'A reserve is limited to {most} boxes; this one has {boxes}.',
    it: 'Una riserva ammette al massimo {most} caselle; questa ne ha {boxes}.',
  },
  outside: {
    en: 'There is no box {box}: the reserve has {boxes}.',
    it: 'La casella {box} non esiste: la riserva ne ha {boxes}.',
  },
  order: {
    en: 'The boxes that hold −1, −2 and −3 must come in that order.',
    it: 'Le caselle con −1, −2 e −3 devono essere in quest’ordine.',
  },
};

const box = whole(1, MOST_BOXES).meta({ fixed: true });
const d10Target = whole(0, 10).default(0);

/** One trait as the paper prints it. Boxes are counted from 1: up each column, then left to right. */
export const layout = z
  .object({
    columns: z
      .array(z.object({ name: name(), boxes: box, shock: d10Target, survival: d10Target }))
      .min(1)
      .max(MOST_COLUMNS),
    /** The boxes that hold −1, −2 and −3. */
    modifiers: z.array(box).length(3),
    /** The box with the double border. */
    critical: box,
    deathBoxes: box,
  })
  .superRefine((each, context) => {
    const boxes = boxesOf(each);
    if (boxes > MOST_BOXES) fault(context, FAULTS.tooMany, { boxes, most: MOST_BOXES }, ['columns']);
    if (each.critical > boxes) fault(context, FAULTS.outside, { box: each.critical, boxes }, ['critical']);
    each.modifiers.forEach((box, index) => {
      if (box > boxes) fault(context, FAULTS.outside, { box, boxes }, ['modifiers', index]);
      if (box < (each.modifiers[index - 1] ?? 0)) fault(context, FAULTS.order, {}, ['modifiers', index]);
    });
  });
export type Layout = z.output<typeof layout>;
export type Column = Layout['columns'][number];

export function boxesOf({ columns }: { columns: readonly { boxes: number }[] }): number {
  let boxes = 0;
  for (const column of columns) boxes += column.boxes;
  return boxes;
}

/** The number of the column that holds a box, counted from 1. Box 0 is in column 0. */
export function columnAt({ columns }: Layout, box: number): number {
  let column = 0;
  for (let passed = 0; passed < box; column++) passed += columns[column]?.boxes ?? box;
  return column;
}
