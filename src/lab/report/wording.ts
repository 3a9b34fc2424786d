import * as z from 'zod';
import { kindOf, partOf } from '../../engine/plan/step.ts';
import type { Scalar } from '../../engine/rulebook/definition.ts';
import type { Cell, Tone } from '../../engine/rulebook/parts/report.ts';
import { read } from '../../engine/schema/read.ts';
import { EMPTY_STATE, type State } from '../../engine/state/state.ts';
import { conditionSchema, type WrittenCondition } from '../../engine/state/written-condition.ts';
import { match } from '../../language/loose.ts';
import { capitalised } from '../../language/message.ts';
import { unlessRefused } from '../../language/refusal.ts';
import type { Comparison } from '../../odds/index.ts';
import type { Answer, Odds } from '../../odds/odds.ts';
import { opening } from '../../odds/question/opening.ts';
import type { Axis } from '../../odds/question/vary.ts';
import type { Script } from '../../script/script.ts';
import { brief } from '../show/numbers.ts';
import { Wording } from '../wording.ts';
import { clauseOf, countClause, denial, groupName, isPlural, numberOf, pathOf } from './clauses.ts';
import { isFlag, isNumber, isRounds, isWinner, unended } from './measures.ts';
import { CLAUSES, HEADS } from './messages.ts';
import { toneOf } from './tones.ts';

const conditions = z.array(conditionSchema).default([]);

/** Also names what one question asks, tests and varies. The question has been answered, so it is valid. */
export class QuestionWording extends Wording {
  /** Each `until`, then each side's defeat. */
  readonly endings: readonly { readonly label: string; readonly tone?: Tone }[];
  readonly counts: readonly string[];
  /** Its only endings are the defeats of a fight's sides. */
  readonly #foughtOut: boolean;
  /** It repeats until something happens, and its first `ask` only describes that moment. So it is a question of how long. */
  readonly aboutLength: boolean;
  readonly #script: Script;
  readonly #from: State;
  readonly #variants: readonly Odds[];

  constructor(script: Script, { variants }: Comparison, { rules, language }: Wording, from = EMPTY_STATE) {
    super(rules, language);
    this.#script = script;
    this.#from = from;
    this.#variants = variants;
    const written = (key: string): WrittenCondition[] =>
      read(conditions, partOf(script.repeat ?? script.fight, key), key);
    const until = written('until');
    this.#foughtOut = script.fight !== undefined && until.length === 0;
    const [first] = variants[0]?.answers ?? [];
    const tested =
      variants[0]?.endings.some(({ field }) => field === first?.field) && first?.values.length !== 1;
    const asksRounds = variants[0]?.answers.some(isRounds);
    this.aboutLength =
      script.fight === undefined &&
      until.length > 0 &&
      !asksRounds &&
      !tested &&
      !(first && isFlag(first) && first.values.length > 1);
    this.endings = (variants[0]?.endings ?? []).map((about, index) => {
      const asked = until[index] ?? about.asked ?? {};
      return { label: this.headed(asked), tone: toneOf({ ...about, asked }, true, rules) };
    });
    this.counts = written('count').map((each) => this.say(HEADS.count, { condition: clauseOf(each, this) }));
  }

  /** Whether a table of how it ends would only say again who wins. */
  endingsRepeatWinner(variants: readonly Odds[]): boolean {
    const asksWinner = variants[0]?.answers.some(isWinner) ?? false;
    return this.#foughtOut && this.endings.length === 2 && asksWinner && !variants.some(unended);
  }

  /** "Ada: Fatigue", or "Someone in the party is dead" */
  subject(answer: Answer): string {
    const { who, field, asked } = answer;
    if (isRounds(answer)) return this.say(HEADS.rounds);
    if (isWinner(answer)) return this.say(HEADS.winner);
    if (!asked) return `${who}: ${this.field(field)}`;
    return isNumber(answer)
      ? capitalised(countClause(asked, this.say(CLAUSES.howMany), this))
      : this.headed(asked);
  }

  /** What the values of an answer are values of. */
  head(answer: Answer): string {
    if (isRounds(answer)) return this.say(HEADS.asked);
    return this.field(answer.asked && isNumber(answer) ? 'count' : answer.field);
  }

  /** That an answer has a value, or lies within bounds. */
  clause(answer: Answer, test: Pick<WrittenCondition, 'is' | 'atLeast' | 'atMost'>): string {
    const { who, field, asked } = answer;
    if (!asked) return clauseOf({ ...(who !== '' && { who }), field, ...test }, this);
    if (!isNumber(answer)) return test.is === false ? denial(asked, this) : clauseOf(asked, this);
    return countClause(asked, numberOf(test, this), this, isPlural(test));
  }

  /** One value of an answer. */
  outcome(answer: Answer, value: Scalar): Cell {
    if (!isWinner(answer)) return this.value(value, answer.field);
    if (value !== null) return { text: groupName(String(value), this), value };
    const open =
      !this.#foughtOut || this.endings.length > 2 || this.#variants.some(({ cutOff }) => cutOff > 0);
    return { text: this.say(open ? HEADS.undecided : HEADS.nobody), value };
  }

  /** Sorts an answer's values. Sides come as the fight lists them, and nobody last. */
  inOrder(answer: Answer): (a: Scalar, b: Scalar) => number {
    if (!isWinner(answer)) return this.order(answer.field);
    const sides: Scalar[] = [...(this.#variants[0]?.endings.map(({ who }) => who) ?? []), null];
    return (a, b) => sides.lastIndexOf(a) - sides.lastIndexOf(b);
  }

  axis(axis: Axis): string {
    const { setting, who, field = '' } = axis;
    if (setting !== undefined) return this.#path(setting, 2);
    if (who !== undefined)
      return `${groupName(who, this)}: ${match(field, ['count']) ? this.field('count') : this.#path(pathOf(field, this), 3)}`;
    const written = this.#stepOf(axis);
    if (written === undefined) return this.say(HEADS.limit);

    const { rules } = this;
    const step = partOf(written, 'do') === undefined ? partOf(written, 'step') : written;
    const typed = String(partOf(step, 'do'));
    const name = this.#meant(step, match(typed, rules.stepNames) ?? typed);
    const own = field.replace(/^step\./, '');
    // The fields of a shared step are labelled by whichever rulebook adds them.
    const owner =
      rules.step(name)?.book ??
      rules.rulebooks.find((book) => rules.catalog.find(`${book.name}.field.${own}`));
    const word = rules.step(name)?.fields[own] ? undefined : match(own, ['chance', 'target'] as const);
    const label = word ? this.say(HEADS[word]) : this.field(`${owner?.name ?? 'core'}.${own}`);
    const by = axis.fightStep
      ? [partOf(written, 'by')].flat().map((each) => groupName(String(each), this))
      : [];
    return `${label} (${[this.step(name), ...by].join(', ')})`;
  }

  /** One value of an axis. A step's chance is shown as chances are. */
  axisValue(axis: Axis, value: Scalar): Cell {
    const isShare = (each: Scalar): boolean => typeof each === 'number' && each >= 0 && each <= 1;
    if (this.#stepOf(axis) && match(axis.field ?? '', ['chance']) && axis.values.every(isShare))
      return { text: `${brief(Number(value) * 100, this.language)}%`, value };
    return this.value(value, axis.setting ?? (axis.who && axis.field));
  }

  #stepOf({ step, repeatStep, fightStep }: Axis): unknown {
    const { steps, repeat, fight } = this.#script;
    const list = step ? steps : repeatStep ? partOf(repeat, 'steps') : (partOf(fight, 'steps') ?? fight);
    return [list].flat()[(step ?? repeatStep ?? fightStep ?? 0) - 1];
  }

  /** A path's first `named` parts have a label between them. Any others lead into a list or a table. */
  #path(path: string, named: number): string {
    const parts = path.split('.');
    const [owner = 'core'] = parts;
    const { catalog } = this.rules;
    const inner = parts.slice(named).map((part) => {
      const word = catalog.word(part, this.language, owner);
      return word === part ? catalog.label(owner, 'field', part, this.language) : capitalised(word);
    });
    return [this.field(parts.slice(0, named).join('.')), ...inner].join(' › ');
  }

  /** A name keeps its own first letter. */
  headed(written: WrittenCondition): string {
    const clause = clauseOf(written, this);
    return written.who === undefined ? capitalised(clause) : clause;
  }

  /** A short name that several rulebooks have means the step that its characters' sheets allow. */
  #meant(step: unknown, name: string): string {
    const { rules } = this;
    if (rules.stepsNamed(name).length < 2) return name;
    const { state } = opening({ ...this.#script, steps: [] }, rules, this.#from);
    return unlessRefused(() => kindOf(step, rules, state))?.id ?? name;
  }
}
