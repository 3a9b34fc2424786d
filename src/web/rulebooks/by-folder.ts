import type { RulebookDeclaration } from '../../api/api.ts';

type Owner = Pick<RulebookDeclaration, 'name' | 'added'>;

/**
 * Looks a rulebook up in what a glob over `rulebooks/NAME/web/FILE` found.
 * A GM's rulebook may have the name of one of ours, and gets nothing of that one's.
 */
export function byFolder<T>(found: Record<string, T>): (book: Owner | undefined) => T | undefined {
  const byName = new Map(Object.entries(found).map(([path, each]) => [path.split('/').at(-3), each]));
  return (book) => (book && !book.added ? byName.get(book.name) : undefined);
}
