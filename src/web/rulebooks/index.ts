import { retirement } from '../../rulebooks/retirement/web/views.ts';
import { trauma } from '../../rulebooks/trauma/web/views.ts';
import { wounds } from '../../rulebooks/wounds/web/views.ts';
import type { RulebookViews } from './views.ts';

export const RULEBOOK_VIEWS: ReadonlyMap<string, RulebookViews> = new Map(
  Object.entries({ retirement, trauma, wounds }),
);
