import { Campaign } from '../../campaign/campaign.ts';
import { MemoryLedger } from '../../campaign/memory.ts';
import type { Clause } from '../../engine/explain/explanation.ts';
import { kindsOf } from '../../engine/plan/step.ts';
import type { Rules } from '../../engine/rules.ts';
import type { State } from '../../engine/state/state.ts';
import { mapWithin, Refusal } from '../../language/refusal.ts';
import { runScript, withoutExpect } from '../../script/run.ts';
import type { Script } from '../../script/script.ts';
import { REFUSALS } from '../messages.ts';
import { splitWords } from './steps.ts';

/** An `expect` in a question's opening did not hold. */
export class UnmetExpectation extends Refusal {
  override readonly name: string = 'UnmetExpectation';
}

/**
 * Plays a question's settings and characters on a copy of the campaign, and its steps up to the last one that only
 * real play can take: bookkeeping, an undo, or a step with an `expect`. All of their dice must be given.
 */
export function opening(
  script: Script,
  rules: Rules,
  campaign: State,
): { state: State; played: number; clauses: Clause[] } {
  const needs = mapWithin(['steps'], script.steps, (written) => {
    const { step, expected } = withoutExpect(splitWords(written, ['chance'], rules).step);
    const [kind] = kindsOf(step, rules);
    return kind?.bookkeeping ? kind.name : expected !== undefined && 'expect';
  });
  const last = script.start === undefined ? needs.findLastIndex(Boolean) : -1;
  const unsure = script.steps
    .slice(0, last + 1)
    .findIndex((each) => 'chance' in splitWords(each, ['chance'], rules).beside);
  if (unsure >= 0) throw new Refusal(REFUSALS.afterChance, { what: needs[last] || '' }, ['steps', unsure]);

  const lastId = Math.max(0, ...campaign.characters.map(({ id }) => id));
  const copy = new Campaign(rules, new MemoryLedger({ seq: 0, lastId, state: campaign }));
  const { settings, characters, steps, locate } = script;
  const run = runScript(
    { settings, characters, steps: steps.slice(0, last + 1), locate },
    copy,
    ({ name }) => {
      const added = name !== undefined && !copy.state.characters.some((each) => each.name === name);
      throw added
        ? new Refusal(REFUSALS.diceInCharacter)
        : new Refusal(REFUSALS.afterChance, { what: needs[last] || '' });
    },
  );
  const unasked = run.steps.find(({ clauses }) => clauses.some(({ values }) => values?.unasked === true));
  if (unasked && script.policy !== undefined)
    throw new Refusal(REFUSALS.beforePolicy, { what: needs[last] || '' }, ['steps', unasked.step - 1]);
  const [unmet] = run.mismatches;
  if (unmet) {
    const { name, field, found, wanted, step, path } = unmet;
    const values = { name, field, found: String(found), wanted: String(wanted) };
    throw new UnmetExpectation(REFUSALS.unmet, values, ['steps', step - 1, 'expect', ...path]);
  }
  return { state: copy.state, played: last + 1, clauses: run.steps.flatMap(({ clauses }) => clauses) };
}
