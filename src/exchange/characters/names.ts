import { LONGEST_NAME } from '../../engine/schema/fields.ts';
import { fold } from '../../language/loose.ts';
import { numberedNames } from '../../language/numbering.ts';
import type { ParsedCharacter } from './parsed.ts';

/** Leaves room for a number. */
const LONGEST_STEM = LONGEST_NAME - 5;

/** Names that the file gives are served first, so that a nameless blacksmith never takes "Blacksmith 2" from its owner. */
export function distinctNames(
  parsed: readonly ParsedCharacter[],
  taken: readonly { readonly name: string }[],
  nameless: string,
): string[] {
  const used = new Set(taken.map(({ name }) => fold(name)));
  const claim = (name: string): string | undefined => {
    if (name === '' || used.has(fold(name))) return undefined;
    used.add(fold(name));
    return name;
  };
  const given = parsed.map(({ name }) => claim(name));
  return parsed.map(({ name, occupation }, index) => {
    const stem = (name || occupation || nameless).slice(0, LONGEST_STEM).replace(/[\s\p{Cs}]$/u, '');
    const plain = name ? given[index] : claim(stem);
    return plain ?? claim(numberedNames(stem, 1, [...used])[0] ?? '') ?? '';
  });
}
