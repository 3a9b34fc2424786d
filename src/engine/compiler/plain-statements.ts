/** The statements that roll no dice. */
import { unknownAmong } from '../../language/loose.ts';
import type { Values } from '../../language/message.ts';
import { Refusal, within } from '../../language/refusal.ts';
import { mapValues } from '../data.ts';
import type { Option } from '../rulebook/choice.ts';
import { requireOptions } from './fields.ts';
import type { Statement } from './format.ts';
import { formulaIn, formulaOf } from './formula.ts';
import type { Block, Instruction } from './instructions.ts';
import { FAULTS } from './messages.ts';
import { requireName } from './scope.ts';
import { branch, type Here, type StatementKind } from './statements.ts';
import { parseAssignment } from './syntax.ts';
import {
  constant,
  either,
  FLAG,
  type Formula,
  readsOf,
  requireFit,
  requireKind,
  type Slots,
  type Type,
  UNKNOWN,
} from './values.ts';

const set: StatementKind = {
  parts: [],
  compile: ({ set = '' }, here) =>
    within(['set'], () => {
      const assignment = parseAssignment(set, 'health -= points');
      return here.assign(assignment, formulaIn(set, here.scope, assignment.start), false);
    }),
};

const naming: StatementKind = {
  parts: [],
  compile: ({ let: text = '' }, here) =>
    within(['let'], () => {
      const assignment = parseAssignment(text, 'spare = points - health');
      const { name, operator, start } = assignment;
      if (operator !== '=' || here.scope.find(name)) throw new Refusal(FAULTS.letAgain, { name }, [0]);
      const value = here.scope.faults.at(['let'], () => formulaIn(text, here.scope, start));
      return here.assign(assignment, value ?? UNKNOWN, true);
    }),
};

const condition: StatementKind = {
  parts: ['then', 'else'],
  compile(statement, here) {
    if (!statement.then && !statement.else) throw new Refusal(FAULTS.needs, { what: 'if', part: 'then' });
    const holds =
      here.scope.faults.at(['if'], () => formulaOf(statement.if ?? '', here.scope, 'flag')) ?? UNKNOWN;
    return [
      branch(holds, here.arm(statement, 'then', holds.secret), here.arm(statement, 'else', holds.secret)),
    ];
  },
};

const say: StatementKind = {
  parts: ['secret', 'death'],
  compile({ say = '', secret, death }, here) {
    const { words } = here.rule.declared;
    const sentence = within(['say'], () => words.sentence(say, here.scope));
    const id = words.idOf(sentence.message, !(secret ?? (sentence.secret || here.secret)));
    const run: Instruction['run'] = (slots, play) =>
      play.say?.(id, { ...sentence.values(slots), ...(death && { death }) });
    return [{ does: 'tells', reads: sentence.reads, writes: [], run }];
  },
};

const ask: StatementKind = {
  parts: ['question', 'options', 'default'],
  compile({ ask: name = '', question, options, default: usual }, here) {
    const { scope, rule } = here;
    const type: Type = options ? { kind: 'word', options } : FLAG;
    const answer = here.local(name, { type, secret: false });
    const sentence = scope.faults.at(['question'], () => {
      if (question === undefined) throw new Refusal(FAULTS.needs, { what: 'ask', part: 'question' });
      const made = rule.declared.words.sentence(question, scope, ['name']);
      rule.declared.words.define(`choice.${name}`, made.message);
      return made;
    });
    const fallback = scope.faults.at(['default'], () => {
      const isOption = usual === undefined || options?.includes(String(usual));
      const formula = isOption
        ? constant(options ? String(usual ?? options[0]) : false)
        : formulaOf(usual, scope);
      requireFit(formula.type, type);
      return formula;
    });
    within(['ask'], () => scope.declare(name, answer));
    within(['options'], () => requireOptions(options));
    if (!sentence || !fallback) return [];
    const choose: Instruction['run'] = (slots, play) => {
      const offered = { default: fallback.value(slots), options, values: sentence.values(slots) };
      slots[answer.slot] = (play.choose as (name: string, offered: unknown) => Option)(name, offered);
    };
    return [{ reads: readsOf([sentence, fallback]), writes: [answer], run: choose }];
  },
};

function givenWith(statement: Statement, { scope }: Here): Record<string, Formula> {
  return mapValues(statement.with ?? {}, (written, name) => {
    within(['with', name], () => requireName(name));
    return scope.faults.at(['with', name], () => formulaOf(written, scope)) ?? UNKNOWN;
  });
}

const run: StatementKind = {
  parts: ['with'],
  compile(statement, here) {
    const { run: name = '' } = statement;
    const { routines = {} } = here.rule.declared.written;
    if (!Object.hasOwn(routines, name))
      throw unknownAmong(name, Object.keys(routines), FAULTS.unknownRoutine).under(['run']);
    if (here.routines.includes(name)) throw new Refusal(FAULTS.circular, { name }, ['run']);
    const inner = here.inner(false, name);
    const given = Object.entries(givenWith(statement, here)).flatMap(([each, value]) => {
      const variable = within(['with', each], () => inner.scope.declare(each, inner.local(each, value)));
      return here.rule.sheet.assign(variable, value);
    });
    return [
      ...given,
      ...(here.scope.faults.from(['routines', name], () => inner.block(routines[name])) ?? []),
    ];
  },
};

const repeat: StatementKind = {
  parts: ['do'],
  compile(statement, here) {
    if (!statement.do) throw new Refusal(FAULTS.needs, { what: 'repeat', part: 'do' });
    const { stops } = here.rule;
    return Array.from({ length: statement.repeat ?? 0 }).flatMap(() => {
      here.scope.spend('statements', 1);
      return here.rule.stops > stops
        ? here.unlessStopped(here.arm(statement, 'do'))
        : here.arm(statement, 'do');
    });
  },
};

const stop: StatementKind = {
  parts: [],
  compile(_, { rule, secret }) {
    rule.stops++;
    rule.stopped.secret = secret;
    return rule.sheet.assign(rule.stopped, constant(true));
  },
};

/** Sends values out of the rule. They must be plain, and few. */
function signal(
  does: 'emits' | 'affects',
  given: Record<string, Formula>,
  send: (play: Parameters<Instruction['run']>[1], values: () => Values) => void,
): Block {
  for (const [name, { type }] of Object.entries(given))
    within(['with', name], () => requireKind(type, 'number', 'flag', 'word', 'dice'));
  const values = (slots: Slots): Values => mapValues(given, ({ value }) => value(slots) as string);
  const reads = readsOf(Object.values(given));
  return [{ does, reads, writes: [], run: (slots, play) => send(play, () => values(slots)) }];
}

const affect: StatementKind = {
  parts: ['with'],
  compile(statement, here) {
    const { affects } = here.rule;
    if (!affects) throw new Refusal(FAULTS.needs, { what: 'affect', part: 'others' }, ['affect']);
    const { passed } = affects;
    affects.count++;
    affects.secret ||= here.secret;
    const given = givenWith(statement, here);
    for (const [name, formula] of Object.entries(given)) {
      const earlier = passed.get(name) ?? formula;
      within(['with', name], () => requireKind(formula.type, earlier.type.kind));
      const secret = earlier.secret || formula.secret;
      passed.set(name, { ...formula, type: either(earlier.type, formula.type), secret });
    }
    return signal('affects', given, (play, values) => play.affect(values() as Record<string, string>));
  },
};

const emit: StatementKind = {
  parts: ['with'],
  compile: (statement, here) =>
    signal('emits', givenWith(statement, here), (play, values) =>
      play.emit?.(statement.emit ?? '', values()),
    ),
};

export const PLAIN_STATEMENTS = {
  set,
  let: naming,
  if: condition,
  say,
  ask,
  run,
  repeat,
  stop,
  affect,
  emit,
};
