import { fold } from './loose.ts';

/** The name that copies share: "Bandit", of "Bandit 2". */
export function stemOf(name: string): string {
  return name.replace(/ \d+$/, '');
}

/** "Bandit 2", "Bandit 3" and so on, skipping names that are taken. */
export function numberedNames(name: string, count: number, taken: readonly string[]): string[] {
  const stem = stemOf(name);
  const used = new Set(taken.map(fold));
  const names: string[] = [];
  for (let number = 2; names.length < count; number++) {
    if (!used.has(fold(`${stem} ${number}`))) names.push(`${stem} ${number}`);
  }
  return names;
}

/** Names for `count` newcomers: `name` itself if it is free, and then numbered ones. */
export function newcomerNames(name: string, count: number, taken: readonly string[]): string[] {
  const first = taken.some((each) => fold(each) === fold(name)) ? [] : [name];
  return [...first, ...numberedNames(name, count - first.length, [name, ...taken])];
}
