import { RetiredOdds } from '../../../web/odds/index.tsx';
import type { RulebookViews } from '../../../web/rulebooks/views.ts';
import { goesDown, retire } from './forms.tsx';
import { TEXT } from './messages.ts';
import { sessions } from './Sessions.tsx';

export const views: RulebookViews = {
  steps: {
    saved: { icon: 'heart' },
    'recover-body': goesDown,
    retire,
    return: { icon: 'road', onCard: () => true },
    rescue: { icon: 'flag', onCard: () => true },
  },
  CardFoot: RetiredOdds,
  sessions,
  example: {
    sheets: [{ luck: 13, trauma: 1 }, { luck: 8 }, { luck: 16 }, { luck: 11, trauma: 3 }],
    story: ([first, , , fourth], say) => [
      { do: 'saved', who: first, scar: say(TEXT.exampleScar) },
      { do: 'saved', who: fourth, scar: say(TEXT.exampleLimp) },
      { do: 'add', name: 'Ysolde', retirement: { luck: 12, trauma: 4 } },
      { do: 'retire', who: 'Ysolde', die: 6, complications: [say(TEXT.exampleDebt), say(TEXT.exampleCult)] },
    ],
  },
};
