import type { Dice } from '../dice/dice.ts';
import { type Data, deepCopy } from '../engine/data.ts';
import type { Step } from '../engine/plan/step.ts';
import { linkedStep } from '../engine/play/move.ts';
import type { Option } from '../engine/rulebook/choice.ts';
import type { Context, Keeping, Play, Rulebook, Said } from '../engine/rulebook/definition.ts';
import { guardedAmount } from '../engine/rulebook/guarded-dice.ts';
import type { Link } from '../engine/rulebook/link.ts';
import { causeOf } from '../engine/rulebook/misuse.ts';
import { type Code, isRule, wrapped } from '../engine/rulebook/wrap.ts';
import { Rules } from '../engine/rules.ts';
import { EMPTY_STATE } from '../engine/state/state.ts';
import type { Path } from '../language/refusal.ts';
import { type DiceCall, recording, sameDice } from './dice-calls.ts';
import { FaultLog } from './finding.ts';
import { FunctionTester, StepAborted } from './function-tester.ts';
import { KeyEquivalence } from './key-equivalence.ts';
import type { Watchdog } from './loops.ts';
import { FAULTS } from './messages.ts';
import { branchesOf, type RuleInput, type RuleSupplies } from './rule-run.ts';
import { RuleTester } from './rule-tester.ts';

/** A rule's first cases are followed down many branches, and its later ones down a few. */
const FIRST_CASES = 25;
const MOST_BRANCHES = { first: 250, later: 20 };

/** Rules in which one rulebook examines whatever it is asked to play. */
export class Harness {
  readonly rules: Rules;
  readonly book: Rulebook;
  readonly watchdog: Watchdog;
  readonly log = new FaultLog();
  readonly functions: FunctionTester;
  readonly keys: KeyEquivalence;
  readonly ruleTesters: RuleTester[] = [];
  /** Faces for the next dice and answers to the next choices, which lead down a branch where a fault lies. */
  forced: { faces: number[]; answers: Option[] } = { faces: [], answers: [] };

  constructor(rules: Rules, book: Rulebook, watchdog: Watchdog) {
    this.watchdog = watchdog;
    this.book = book;
    this.functions = new FunctionTester(book, this.log);
    this.keys = new KeyEquivalence(book);
    const instrumented = wrapped({ ...book, copy: undefined }, (code, path) => {
      if (!isRule(path))
        return path[0] === 'actions' || path[0] === 'moments' ? this.#handlerPart(code, path) : code;
      const tester = new RuleTester(book, path, this.log);
      this.ruleTesters.push(tester);
      return this.#rule(tester);
    });
    this.rules = new Rules(
      rules.rulebooks.map((each) => (each === book ? instrumented : each)),
      rules.links.map((link) => this.#link(link)),
    );
  }

  #rule(tester: RuleTester): Code {
    const { log, keys, functions } = this;
    const tried = new Set<string>();
    return (...args) => {
      const [sheet, { dice, choose, affect, settings, self, kept, emit }, input] = args as [Data, Play, Data];
      const given: RuleInput = { sheet: deepCopy(sheet), settings, self, kept, input };
      functions.testSheet(given.sheet);

      const signature = JSON.stringify([sheet, self, kept, input]);
      if (!tried.has(signature)) {
        tried.add(signature);
        this.#explore(tester, given, tried.size <= FIRST_CASES ? MOST_BRANCHES.first : MOST_BRANCHES.later);
      }
      const played = tester.test(given, { dice, choose: choose as RuleSupplies['choose'] });
      for (const fault of played.faults) log.note(tester.path, fault);
      if (played.faults.some(({ kind }) => kind !== 'message')) throw new StepAborted('');

      functions.testSheet(played.sheet);
      log.note(tester.path, keys.compareRule(deepCopy(given), tester.rule));
      for (const field in sheet) Reflect.deleteProperty(sheet, field);
      Object.assign(sheet, deepCopy(played.sheet));
      for (const [event, values] of played.events) emit?.(event, values);
      for (const values of played.effects) affect?.(values);
    };
  }

  #explore(tester: RuleTester, given: RuleInput, most: number): void {
    const { log } = this;
    branchesOf((supplies) => {
      const run = tester.test(given, supplies);
      // One new fault at a time, since the step's dice can show only one.
      if (this.forced.faces.length + this.forced.answers.length > 0) return run;
      const noted = run.faults.filter((fault) => log.note(tester.path, fault));
      if (noted.length === 0) return run;
      const faces = run.diceCalls.flatMap((call) => call.faces());
      this.forced = { faces, answers: run.choices.map(({ answer }) => answer) };
      return run;
    }, most);
  }

  /** The parts of a handler that come before its rule. */
  #handlerPart(code: Code, path: Path): Code {
    const { functions, keys } = this;
    switch (path[2] === 'others' ? path[3] : path[2]) {
      case 'refuse':
        return (...args) => {
          const [sheet, { settings, self }, input] = args as [Data, Context, Data];
          const refuses = (sheet: Data): unknown =>
            functions.call(path, { sheet, settings, self, input }, (copy) =>
              code(copy.sheet, copy, copy.input),
            );
          const said = refuses(sheet) as Said | false | undefined;
          const [id, values] =
            typeof said === 'string' ? [said] : Array.isArray(said) ? said : [String(said)];
          const sayable = said && functions.testMessage(path, id, { name: '', ...values });
          this.log.note(path, keys.compareRefusals(sheet, refuses));
          return sayable ? said : said && 'refused';
        };
      case 'prepare':
        return (input, settings) =>
          functions.call(path, { input, settings }, (copy) => code(copy.input, copy.settings), true);
      case 'keep':
        return (kept, input, keeping) => {
          const { settings, side, dice } = keeping as Keeping<Data>;
          const say: Keeping<Data>['say'] = (id, values) => functions.testMessage(path, id, values);
          // It is called twice, and the second time its dice must fall as they did the first.
          const diceCalls: DiceCall[] = [];
          const eachCall = [recording(dice as Dice, diceCalls), sameDice(diceCalls)];
          const keep = (copy: Data): unknown =>
            code(copy.kept, copy.input, {
              ...copy,
              side,
              say,
              dice: guardedAmount(eachCall.shift() as Dice),
            });
          const next = functions.call(path, { kept, input, settings }, keep, true);
          for (const { purpose } of diceCalls) functions.testMessage(path, purpose, { target: 1, sides: 6 });
          return next;
        };
      default:
        return (sheet) => functions.call(path, { sheet }, (copy) => code(copy.sheet));
    }
  }

  #link(link: Link): Link {
    // A short name in a link's step is taken for this rulebook's.
    const someone = { id: 0, name: 'someone', npc: false, sheets: { [this.book.name]: {} } };
    return wrapped(link, (code, inner) => (values, chosen) => {
      const path = ['links', link.name, ...inner];
      const step = this.functions.call(path, { values, chosen }, (copy) => code(copy.values, copy.chosen));
      try {
        if (step) linkedStep(step as Step, someone, EMPTY_STATE.scene, this.rules);
      } catch (error) {
        this.log.note(path, { kind: 'link', message: FAULTS.link, values: { cause: causeOf(error) } });
      }
      return step;
    });
  }
}
