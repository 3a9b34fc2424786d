/** What a glob over `rulebooks/NAME/web/FILE` found, by rulebook name. */
export function byFolder<T>(found: Record<string, T>): ReadonlyMap<string, T> {
  return new Map(Object.entries(found).map(([path, each]) => [path.split('/').at(-3) ?? '', each]));
}
