import { type Data, deepCopy } from '../engine/data.ts';
import type { Step } from '../engine/plan/step.ts';
import { linkedStep } from '../engine/play/move.ts';
import type { Context, Keeping, Play, Rulebook, Said } from '../engine/rulebook/definition.ts';
import type { Link } from '../engine/rulebook/link.ts';
import { causeOf } from '../engine/rulebook/misuse.ts';
import { type Code, isRule, wrapped } from '../engine/rulebook/wrap.ts';
import { Rules } from '../engine/rules.ts';
import { EMPTY_STATE } from '../engine/state/state.ts';
import type { Path } from '../language/refusal.ts';
import { type Fault, Notebook } from './finding.ts';
import { Abandoned, Observer } from './function-tester.ts';
import { Twins } from './key-equivalence.ts';
import type { Watchdog } from './loops.ts';
import { FAULTS } from './messages.ts';
import type { Lookout } from './nondeterminism.ts';
import { branchesOf, type Case } from './rule-run.ts';
import { Trials } from './rule-tester.ts';

/** A rule's first cases are followed down many branches, and its later ones down a few. */
const FIRST_CASES = 25;
const MOST_BRANCHES = { first: 250, later: 20 };

/** Rules in which one rulebook examines whatever it is asked to play. */
export class Probe {
  readonly rules: Rules;
  readonly book: Rulebook;
  readonly watchdog: Watchdog;
  readonly notebook = new Notebook();
  readonly observer: Observer;
  readonly twins: Twins;
  readonly trials: Trials[] = [];
  /** Faces for the next dice, which lead down a branch where a fault lies. */
  steering: number[] = [];

  constructor(rules: Rules, book: Rulebook, lookout: Lookout, watchdog: Watchdog) {
    this.watchdog = watchdog;
    this.book = book;
    this.observer = new Observer(book, this.notebook, lookout);
    this.twins = new Twins(book);
    const probed = wrapped({ ...book, copy: undefined }, (code, path) => {
      if (!isRule(path))
        return path[0] === 'actions' || path[0] === 'moments' ? this.#answer(code, path) : code;
      const trials = new Trials(book, path, lookout);
      this.trials.push(trials);
      return this.#rule(trials);
    });
    this.rules = new Rules(
      rules.rulebooks.map((each) => (each === book ? probed : each)),
      rules.links.map((link) => this.#link(link)),
    );
  }

  #note(path: Path, fault: Fault | undefined): void {
    if (fault) this.notebook.note(path, fault);
  }

  #rule(trials: Trials): Code {
    const { notebook, twins, observer } = this;
    const tried = new Set<string>();
    return (...args) => {
      const [sheet, { dice, settings, self, kept, emit }, input] = args as [Data, Play, Data];
      const given: Case = { sheet: deepCopy(sheet), settings, self, kept, input };
      observer.glance(given.sheet);

      const signature = JSON.stringify([sheet, self, kept, input]);
      if (!tried.has(signature)) {
        tried.add(signature);
        this.#explore(trials, given, tried.size <= FIRST_CASES ? MOST_BRANCHES.first : MOST_BRANCHES.later);
      }
      const played = trials.run(given, dice, notebook.trail);
      for (const fault of played.faults) notebook.note(trials.path, fault);
      if (played.faults.some(({ kind }) => kind !== 'message')) throw new Abandoned();

      observer.glance(played.sheet);
      this.#note(trials.path, twins.ruledUnlike(deepCopy(given), trials.rule));
      for (const field in sheet) Reflect.deleteProperty(sheet, field);
      Object.assign(sheet, deepCopy(played.sheet));
      for (const [event, values] of played.events) emit?.(event, values);
    };
  }

  #explore(trials: Trials, given: Case, most: number): void {
    const { notebook } = this;
    branchesOf((dice) => {
      const fall = trials.run(given, dice, notebook.trail);
      // One new fault at a time, since the step's dice can show only one.
      if (
        this.steering.length === 0 &&
        fall.faults.filter((fault) => notebook.note(trials.path, fault)).length > 0
      )
        this.steering = fall.casts.flatMap(({ faces }) => faces);
      return fall;
    }, most);
  }

  /** The parts of an action or a moment that come before its rule. */
  #answer(code: Code, path: Path): Code {
    const { observer, twins } = this;
    switch (path[2]) {
      case 'refuse':
        return (...args) => {
          const [sheet, { settings, self }, input] = args as [Data, Context, Data];
          const refuses = (sheet: Data): unknown =>
            observer.call(path, { sheet, settings, self, input }, (lent) =>
              code(lent.sheet, lent, lent.input),
            );
          const said = refuses(sheet) as Said | false | undefined;
          const [id, values] =
            typeof said === 'string' ? [said] : Array.isArray(said) ? said : [String(said)];
          const sayable = said && observer.hear(path, id, { name: '', ...values });
          this.#note(path, twins.refusedUnlike(sheet, refuses));
          return sayable ? said : said && 'refused';
        };
      case 'prepare':
        return (input, settings) =>
          observer.call(path, { input, settings }, (lent) => code(lent.input, lent.settings), true);
      case 'keep':
        return (kept, input, keeping) => {
          const { settings, side } = keeping as Keeping<Data>;
          const say: Keeping<Data>['say'] = (id, values) => observer.hear(path, id, values);
          const lent = { kept, input, settings };
          return observer.call(
            path,
            lent,
            (each) => code(each.kept, each.input, { ...each, side, say }),
            true,
          );
        };
      default:
        return (sheet) => observer.call(path, { sheet }, (lent) => code(lent.sheet));
    }
  }

  #link(link: Link): Link {
    return wrapped(link, (code, inner) => (values, chosen) => {
      const path = ['links', link.name, ...inner];
      const step = this.observer.call(path, { values, chosen }, (lent) => code(lent.values, lent.chosen));
      try {
        if (step)
          linkedStep(
            step as Step,
            { id: 0, name: 'someone', npc: false, sheets: {} },
            EMPTY_STATE.scene,
            this.rules,
          );
      } catch (error) {
        this.#note(path, { kind: 'link', message: FAULTS.link, values: { cause: causeOf(error) } });
      }
      return step;
    });
  }
}
