import { Campaign } from '../../src/campaign/campaign.ts';
import { Rules } from '../../src/engine/rules.ts';
import { readRulebook } from '../../src/script/rulebook.ts';

/** A rulebook called `test`, from the rest of its text, which may be indented as the test is. */
export function textOf(rest) {
  const lines = rest.split('\n').filter((line) => line.trim());
  const indent = lines[0].search(/\S/);
  return ['name: test', ...lines.map((line) => line.slice(indent))].join('\n');
}

export const rulesOf = (rest) => new Rules([]).with(readRulebook(textOf(rest)).rulebook);

/** A campaign in which Ada has the sheet. */
export function tableOf(rest, sheet = {}) {
  const campaign = new Campaign(rulesOf(rest));
  campaign.submit({ do: 'add', name: 'Ada', test: sheet });
  const take = (name, fields = {}) => campaign.submit({ do: name, who: 'Ada', ...fields });
  return {
    campaign,
    take,
    told: (name, fields, language) => campaign.explain(take(name, fields), language).join(' | '),
    status: (who = 'Ada') => campaign.status()[who].test,
  };
}

/** Each mistake as "line:column message". Line 1 is the name. */
export function mistakesIn(rest, language = 'en') {
  try {
    readRulebook(textOf(rest));
    return [];
  } catch (error) {
    if (!error.faults) throw error;
    return error.faults.map((fault) => `${fault.place.line}:${fault.place.column} ${fault.say(language)}`);
  }
}
