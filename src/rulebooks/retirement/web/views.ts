import type { RulebookViews } from '../../../web/rulebooks/views.ts';
import { goesDown, retire } from './forms.tsx';

export const views: RulebookViews = {
  steps: { 'recover-body': goesDown, retire },
};
