import type { RulebookViews } from '../../../web/rulebooks/views.ts';
import { HealFields, Setup } from './forms.tsx';

export const views: RulebookViews = {
  steps: { heal: { Fields: HealFields } },
  Setup,
};
