/** The statements that roll dice. What they tell of the dice is for the GM alone. */
import { MOST_SIDES } from '../../dice/notation.ts';
import { type RollTable, rollOn, type TableRow } from '../../dice/table.ts';
import { unknownAmong } from '../../language/loose.ts';
import { type Translated, translated } from '../../language/message.ts';
import { Refusal, within } from '../../language/refusal.ts';
import type { Data } from '../data.ts';
import type { WrittenWords } from './format.ts';
import { formulaIn, formulaOf } from './formula.ts';
import type { Instruction } from './instructions.ts';
import { LIMITS } from './limits.ts';
import { FAULTS, TOLD } from './messages.ts';
import { notationIn } from './notation.ts';
import { ASIDE, branch, type Here, type StatementKind } from './statements.ts';
import { type Assignment, parseAssignment } from './syntax.ts';
import {
  constant,
  FLAG,
  type Formula,
  madeOf,
  NUMBER,
  readOf,
  readsOf,
  requireKind,
  UNKNOWN,
  type Value,
} from './values.ts';
import { escaped, inBoth, literally } from './words.ts';

const ONE_DIE = /^1?d(\d+)$/i;
const POOL = /^(\d*|\{[^}]*\})d(\d+|\{[^}]*\})\s*$/di;

/** What some dice are for: the id that the table is asked by, and the words for a sentence. */
function purposeOf(words: WrittenWords, { rule }: Here): { purpose: string; what: Translated } {
  return { purpose: rule.declared.words.idOf(literally(words)), what: inBoth(words) };
}

/** Compiles `name = …`. If that is refused, the name is known all the same. */
function assigning<T>(
  part: string,
  text: string,
  example: string,
  here: Here,
  work: (to: Assignment) => T,
): T {
  return within([part], () => {
    const assignment = parseAssignment(text, example);
    try {
      return work(assignment);
    } catch (error) {
      here.mention(assignment.name, UNKNOWN.type);
      throw error;
    }
  });
}

/** How a roll is told, with what it was for. */
function rolledFor(words: WrittenWords): Translated {
  return translated((language) =>
    TOLD.rolled[language].replace('WHAT', () => escaped(inBoth(words)[language])),
  );
}

const roll: StatementKind = {
  parts: ['for'],
  compile: ({ roll: text = '', for: words }, here) =>
    assigning('roll', text, 'hours = 1d4', here, (assignment) => {
      const { name, start } = assignment;
      const notation = notationIn(text, here.scope, start);
      const { purpose } = purposeOf(words ?? here.rule.declared.sheet[name]?.written.label ?? name, here);
      if (words !== undefined) here.rule.declared.words.define(`${purpose}.rolled`, rolledFor(words));
      const total = here.local(name, { type: NUMBER, secret: notation.secret });
      const run: Instruction['run'] = (slots, { dice }) => {
        slots[total.slot] = dice.amount(notation.value(slots) as string, purpose);
      };
      const rolling: Instruction = { does: 'rolls', reads: notation.reads, writes: [total], run };
      return [rolling, ...here.assign(assignment, readOf(total), true)];
    }),
};

const test: StatementKind = {
  parts: ['atLeast', 'atMost', 'for', 'pass', 'fail'],
  compile(statement, here) {
    const { test: text = '', atLeast, atMost } = statement;
    const { scope, rule } = here;
    const over = atLeast !== undefined;
    if (over === (atMost !== undefined)) throw new Refusal(FAULTS.noTarget);
    const notation = scope.faults.at(['test'], () => notationIn(text, scope)) ?? UNKNOWN;
    const target =
      scope.faults.at([over ? 'atLeast' : 'atMost'], () =>
        formulaOf(atLeast ?? atMost ?? 0, scope, 'number'),
      ) ?? UNKNOWN;
    const { purpose, what } = purposeOf(statement.for ?? TOLD.aTest, here);
    const sides = Number(ONE_DIE.exec(text.trim())?.[1]);
    const id = rule.declared.words.idOf(sides ? TOLD.testedDie : TOLD.tested);
    const run: Instruction['run'] = (slots, { dice, say }) => {
      const needed = target.value(slots) as number;
      const highest = over ? needed - 1 : needed;
      const under = sides
        ? dice.check(sides, highest, purpose)
        : dice.band(notation.value(slots) as string, [highest], purpose) === 0;
      say?.(id, { what, needed, over, passed: under !== over, ...ASIDE });
      return under === over ? 1 : 0;
    };
    const secret = target.secret || notation.secret;
    const arms = [here.arm(statement, 'pass', secret), here.arm(statement, 'fail', secret)];
    return [{ does: 'rolls', reads: readsOf([notation, target]), writes: [], arms, run }];
  },
};

/** A die at a time, with the faces kept in order, so that the odds merge pools that differ only in how they fell. */
const pool: StatementKind = {
  parts: ['for'],
  compile: ({ pool: text = '', for: words }, here) =>
    assigning('pool', text, 'dice = 3d6', here, (assignment) => {
      const { start, name } = assignment;
      const found = POOL.exec(text.slice(start));
      if (!found) throw new Refusal(FAULTS.notAPool, {}, [start]);
      const [count, sides] = [1, 2].map((group) => {
        const [from, to] = found.indices?.[group] ?? [0, 0];
        const typed = found[group] || '1';
        const formula = typed.startsWith('{')
          ? formulaIn(text, here.scope, start + from + 1, start + to - 1)
          : constant(Number(typed));
        within([start + from], () => requireKind(formula.type, 'number'));
        return formula;
      }) as [Formula, Formula];
      const throwable = (dice: Value, size: Value): number => {
        if (Number(dice) <= LIMITS.pool && Number(size) >= 2 && Number(size) <= MOST_SIDES)
          return Number(dice);
        throw new Refusal(FAULTS.poolSize, { dice: LIMITS.pool, sides: MOST_SIDES });
      };
      const fixed = (formula: Formula, otherwise: number): Value =>
        formula.reads.size === 0 ? formula.value([]) : otherwise;
      const most = within([start], () => throwable(fixed(count, LIMITS.pool), fixed(sides, 2)));
      here.scope.spend('statements', Math.max(0, most));

      const { purpose, what } = purposeOf(words ?? name, here);
      const faces = here.local(name, { type: { kind: 'pool' }, secret: count.secret || sides.secret });
      const fallen = (slots: Value[]): readonly number[] => slots[faces.slot] as number[];
      const wantsMore = madeOf(
        [count, sides, readOf(faces)],
        FLAG,
        (slots) => fallen(slots).length < throwable(count.value(slots), sides.value(slots)),
      );
      const oneMore: Instruction = {
        does: 'rolls',
        reads: new Set([faces, ...sides.reads]),
        writes: [faces],
        run(slots, { dice }) {
          const face = dice.roll(sides.value(slots) as number, purpose);
          slots[faces.slot] = [...fallen(slots), face].sort((a, b) => b - a);
        },
      };
      const id = here.rule.declared.words.idOf(TOLD.pooled);
      const run: Instruction['run'] = (slots, { say }) =>
        say?.(id, { what, faces: fallen(slots).join(', ') || '—', ...ASIDE });
      return [
        ...here.rule.sheet.assign(faces, constant([])),
        ...Array.from({ length: most }, () => branch(wantsMore, [oneMore], [])),
        { does: 'tells', reads: new Set([faces]), writes: [], run },
        ...here.assign(assignment, readOf(faces), true),
      ];
    }),
};

const table: StatementKind = {
  parts: ['plus', 'at'],
  compile({ table: text = '', plus, at }, here) {
    const { scope, rule } = here;
    const { tables, written, words } = rule.declared;
    if (plus !== undefined && at !== undefined)
      throw new Refusal(FAULTS.twoStatements, { name: 'plus', second: 'at' }, ['at']);
    const total =
      scope.faults.at([at === undefined ? 'plus' : 'at'], () =>
        formulaOf(at ?? plus ?? 0, scope, 'number'),
      ) ?? UNKNOWN;
    return assigning('table', text, 'injury = injuries', here, (assignment) => {
      const { name, start } = assignment;
      const title = text.slice(start).trim();
      const names = Object.keys(written.tables ?? {});
      if (!names.includes(title)) throw unknownAmong(title, names, FAULTS.unknownTable).under([start]);
      const { secret } = total;
      const result = here.local('result', {
        type: tables[title] ? { kind: 'word', results: tables[title].results } : UNKNOWN.type,
        secret,
      });
      const columns = Object.keys(written.tables?.[title]?.columns ?? {}).map((column) => {
        const { type = UNKNOWN.type, written } = tables[title]?.columns[column] ?? {};
        return scope.provide(
          `${name}.${column}`,
          here.local(column, { type, secret: secret || !!written?.secret }),
        );
      });
      const { purpose, what } = purposeOf(written.tables?.[title]?.label ?? title, here);
      const id = words.idOf(TOLD.rolledOn);
      const writes = [result, ...columns];
      const run: Instruction['run'] = (slots, { dice, settings, say }) => {
        const [current, number] = [
          settings[title] as RollTable<TableRow & Data>,
          total.value(slots) as number,
        ];
        const row =
          at === undefined
            ? rollOn(current, dice, purpose, number)
            : (current.rows.find(({ to }) => number <= to) ?? (current.rows.at(-1) as TableRow & Data));
        for (const each of writes) slots[each.slot] = row[each.name] as Value;
        say?.(id, { what, result: words.said(row.result), standIn: row.standIn === true, ...ASIDE });
      };
      const looking: Instruction = {
        ...(at === undefined && { does: 'rolls' }),
        reads: total.reads,
        writes,
        run,
      };
      return [looking, ...here.assign(assignment, readOf(result), true)];
    });
  },
};

export const DICE_STATEMENTS = { roll, test, pool, table };
