import { type Drawing, facts, MARKED, type SheetWriter } from '../../cli/sheets/drawing.ts';
import { screenWidth } from '../../cli/terminal.ts';
import { signed } from '../../language/message.ts';
import { boxesOf } from './layout.ts';
import { type Sheet, TRAITS, type TraitName, woundedTraits } from './sheet.ts';
import { columnOf, isStandIn, modifierOf, type Trait } from './trait.ts';

/** A taller column is folded into several stacks. */
const TALLEST = 20;
const BOX = '[ ]'.length;
const GAP = '  ';
const INDENT = 4;
export const WORDS = {
  unhurt: { en: 'no wounds', it: 'nessuna ferita' },
  multiplier: 'HP × {multiplier}',
  legend: {
    en: `[${MARKED}] marked · [1] [2] [3] hold −1 −2 −3 · ║ ║ double border · ( ) death sequence`,
    it: `[${MARKED}] marcata · [1] [2] [3] valgono −1 −2 −3 · ║ ║ bordo doppio · ( ) Sequenza di Morte`,
  },
};

/** One trait's part of the page, a text for each line. */
interface Panel {
  readonly title: string;
  /** From the bottom up. */
  readonly grid: readonly string[];
  readonly shock: string;
  readonly survival: string;
  readonly notes: readonly string[];
}

export const drawing: Drawing = {
  sheet(open, writer) {
    const { context } = writer;
    const sheet = open.sheet as Sheet;
    const unhurt = woundedTraits(sheet).length === 0;
    const life = sheet.life === 'alive' ? '' : context.word(sheet.life);
    const heading = unhurt ? context.say(WORDS.unhurt) : life;
    if (unhurt && !writer.roomy)
      return [facts(heading, ...TRAITS.map((name) => titleOf(name, sheet[name], writer)))];

    writer.legend.add(context.say(WORDS.legend));
    const panels = TRAITS.map((name) => panelOf(name, sheet[name], writer));
    const fits = (lines: readonly string[]): boolean =>
      lines.every((line) => line.length + INDENT <= screenWidth());
    // All four traits abreast, else an axis at a time, else one by one.
    const pages = [4, 2, 1].map((abreast) =>
      panels.flatMap((_, at) =>
        at % abreast === 0 ? sideBySide(panels.slice(at, at + abreast), writer) : [],
      ),
    );
    return [heading, ...(pages.find(fits) ?? pages.at(-1) ?? [])];
  },
};

function titleOf(name: TraitName, trait: Trait, writer: SheetWriter): string {
  return writer.mark(`${name} ${trait.marked}/${boxesOf(trait.sheet)}`, isStandIn(trait));
}

function panelOf(name: TraitName, trait: Trait, writer: SheetWriter): Panel {
  const { columns, modifiers, critical, deathBoxes } = trait.sheet;
  let box = 0;
  const reserve = columns.map(({ boxes }) =>
    Array.from({ length: boxes }, () => {
      box++;
      const inside = box <= trait.marked ? MARKED : modifiers.lastIndexOf(box) + 1 || ' ';
      return box === critical ? `║${inside}║` : `[${inside}]`;
    }),
  );
  const death = Array.from({ length: deathBoxes }, (_, index) => `(${index < trait.death ? MARKED : ' '})`);
  const stacks = [...reserve, death].map(stacked);
  const widths = stacks.map((rows) => rows[0]?.length ?? BOX);
  const across = (cells: readonly (string | undefined)[]): string =>
    cells.map((cell = '', column) => cell.padEnd(widths[column] ?? BOX)).join('');
  const under = (field: 'shock' | 'survival'): string =>
    across(columns.map((each) => ` ${each[field] || '–'}`));

  const label = (field: string): string => writer.context.label('wounds', field);
  const [column, modifier] = [columnOf(trait), modifierOf(trait)];
  const notes = [
    column && `${writer.context.word(column.name)}${modifier < 0 ? ` ${signed(modifier)}` : ''}`,
    trait.treated && `✚ ${label('treated')}`,
    trait.multiplier !== 1 && writer.context.say(WORDS.multiplier, { multiplier: trait.multiplier }),
    trait.fullDefence + trait.defence > 0 && `${label('defence')} ${trait.defence}/${trait.fullDefence}`,
  ];
  const height = Math.max(...stacks.map((rows) => rows.length));
  return {
    title: titleOf(name, trait, writer),
    grid: Array.from({ length: height }, (_, row) => across(stacks.map((rows) => rows[row]))),
    shock: under('shock'),
    survival: under('survival'),
    notes: notes.filter((note) => typeof note === 'string'),
  };
}

/** A column's boxes as rows, from the bottom up. */
function stacked(boxes: readonly string[]): string[] {
  const height = Math.ceil(boxes.length / Math.ceil(boxes.length / TALLEST));
  return Array.from({ length: height }, (_, row) =>
    boxes.filter((_, index) => index % height === row).join(''),
  );
}

function sideBySide(panels: readonly Panel[], { context }: SheetWriter): string[] {
  const widths = panels.map(({ title, grid, notes }) =>
    Math.max(...[title, ...grid, ...notes].map(({ length }) => length)),
  );
  const [shock, survival] = [context.label('wounds', 'shock'), context.label('wounds', 'survival')];
  const line = (label: string, cell: (panel: Panel) => string | undefined): string => {
    const cells = panels.map((panel, index) => (cell(panel) ?? '').padEnd(widths[index] ?? 0));
    return `${label.padEnd(Math.max(shock.length, survival.length))} ${cells.join(GAP)}`.trimEnd();
  };
  const lines = (part: 'grid' | 'notes'): string[] =>
    Array.from({ length: Math.max(...panels.map((panel) => panel[part].length)) }, (_, row) =>
      line('', (panel) => panel[part][row]),
    );
  return [
    line('', (panel) => panel.title),
    ...lines('grid').reverse(),
    line(shock, (panel) => panel.shock),
    line(survival, (panel) => panel.survival),
    ...lines('notes'),
  ];
}
