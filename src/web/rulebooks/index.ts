import { byFolder } from './by-folder.ts';
import type { RulebookViews } from './views.ts';

export const RULEBOOK_VIEWS = byFolder(
  import.meta.glob<RulebookViews>('../../rulebooks/*/web/views.ts', { eager: true, import: 'views' }),
);
