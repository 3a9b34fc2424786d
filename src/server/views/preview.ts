import type { Campaign } from '../../campaign/campaign.ts';
import { perilsOf } from '../../campaign/perils.ts';
import { sentences } from '../../engine/explanation.ts';
import type { Language } from '../../language/message.ts';
import type { Step } from '../api.ts';
import type { Preview } from '../odds/api.ts';
import { characterViews } from './sheets.ts';

export function previewOf(campaign: Campaign, steps: readonly Step[], language: Language): Preview {
  const { rules } = campaign;
  const { state, rolls, steps: played } = campaign.preview(steps);
  const [only] = played.length === 1 ? played : [];
  const perils = only?.do === 'end-day' ? perilsOf(only, rolls, campaign.state, rules) : [];
  return {
    certain: rolls.length === 0,
    characters: characterViews(state, rules, language),
    perils: perils.map(({ clauses, ...peril }) => ({
      ...peril,
      sentences: sentences(clauses, rules.catalog, language),
    })),
  };
}
