import { retirement } from './retirement/views.ts';
import { trauma } from './trauma/views.ts';
import type { RulebookViews } from './views.ts';
import { wounds } from './wounds/views.ts';

export const RULEBOOK_VIEWS: ReadonlyMap<string, RulebookViews> = new Map(
  Object.entries({ retirement, trauma, wounds }),
);
