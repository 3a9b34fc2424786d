import type { Entry } from '../../campaign/ledger.ts';
import { checkRulebook } from '../../check/index.ts';
import { SELF_WORDS } from '../../engine/compiler/declarations.ts';
import { FUNCTION_NAMES } from '../../engine/compiler/functions.ts';
import { STATEMENTS } from '../../engine/compiler/handlers.ts';
import { writtenAt } from '../../engine/compiler/index.ts';
import { mapValues } from '../../engine/data.ts';
import type { Rules } from '../../engine/rules.ts';
import { verify } from '../../engine/schema/read.ts';
import { REFUSALS, type Task } from '../../lab/tasks.ts';
import type { Language } from '../../language/message.ts';
import { Refusal } from '../../language/refusal.ts';
import { entryView } from '../views/table.ts';
import type { Checked, Trial, Tried, WorkshopAnswers } from './api.ts';
import { type Draft, draftOf, faultsOf } from './draft.ts';
import { INPUTS } from './requests.ts';
import { stepOdds } from './step-odds.ts';
import { TrialCampaign } from './trial.ts';

const FORECAST = 'odds/';
/** Fewer than `check-rulebook` plays, since the author is waiting. */
const CAMPAIGNS = 40;

/** Answers one of the workshop's requests. `forecast` is how the thread answers a campaign's. */
export function runWorkshop(
  task: Task,
  base: Rules,
  forecast: (task: Task, rules: Rules) => unknown,
): unknown {
  const { name, input, language } = task;
  const played = ({ text, trial }: { text: string; trial: Trial }): TrialCampaign =>
    new TrialCampaign(draftOf(text, base), trial);
  const tried = (trial: TrialCampaign, entry: Entry | undefined): Tried => ({
    entry: entry ? entryView(entry, trial.campaign.rules, language) : null,
    trial: trial.trial,
    view: trial.view(language),
  });

  const answers: { [Name in keyof WorkshopAnswers]: () => WorkshopAnswers[Name] } = {
    vocabulary: () => ({
      functions: FUNCTION_NAMES,
      selfWords: SELF_WORDS,
      statements: mapValues(STATEMENTS, ({ parts }) => parts),
    }),
    faults: () => faultsOf(verify(INPUTS.written, input, 'body').text, base, language),
    check: () => checked(draftOf(verify(INPUTS.written, input, 'body').text, base), language),
    view: () => played(verify(INPUTS.tried, input, 'body')).view(language),
    steps() {
      const body = verify(INPUTS.submitted, input, 'body');
      const trial = played(body);
      return tried(trial, trial.submit(body.submission));
    },
    'steps/lookup'() {
      const body = verify(INPUTS.submitted, input, 'body');
      const trial = played(body);
      return tried(trial, trial.campaign.ledger.entryFor(body.submission.request));
    },
    rolls() {
      const body = verify(INPUTS.rolled, input, 'body');
      const trial = played(body);
      return tried(trial, trial.roll(body.roll));
    },
    'step-odds'() {
      const body = verify(INPUTS.tried, input, 'body');
      return stepOdds(draftOf(body.text, base), body.trial, played(body).campaign, language);
    },
  };
  if (Object.hasOwn(answers, name)) return answers[name as keyof WorkshopAnswers]();
  if (!name.startsWith(FORECAST)) throw new Refusal(REFUSALS.unknown, { name });
  const { state, rules } = played(verify(INPUTS.tried, input, 'body')).campaign;
  return forecast({ ...task, name: name.slice(FORECAST.length), state }, rules);
}

function checked({ book, rules, locate }: Draft, language: Language): Checked {
  const { campaigns, steps, findings, untried } = checkRulebook(book.name, rules, { campaigns: CAMPAIGNS });
  return {
    campaigns,
    steps,
    findings: findings.map(({ at, text }) => ({ message: text[language], ...locate(at.split('.')) })),
    untried: untried
      .filter((path) => findings.every(({ at }) => at !== path))
      .map((path) => writtenAt(path.split('.')).slice(1).join(' › ')),
  };
}
