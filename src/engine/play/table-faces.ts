import { givenFaces } from '../../dice/given.ts';
import { translated } from '../../language/message.ts';
import type { Catalog } from '../explain/catalog.ts';
import { describeThrow } from '../explain/explanation.ts';

/** Faces that were rolled at the table. A refusal names the die in the rulebooks' own words. */
export function tableFaces(faces: readonly number[], catalog: Catalog): ReturnType<typeof givenFaces> {
  return givenFaces(faces, (die) => translated((language) => describeThrow(die, catalog, language)));
}
