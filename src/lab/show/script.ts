import { Document, isSeq, visit } from 'yaml';
import type { Data } from '../../engine/data.ts';

/** A question as YAML, laid out as the examples are: a line for each character, step or condition. */
export function scriptText(question: Data, comment: string): string {
  const document = new Document(question, { aliasDuplicateObjects: false });
  visit(document, {
    Map(_, map, path) {
      if (isSeq(path.at(-1))) map.flow = true;
    },
  });
  document.commentBefore = ` ${comment}`;
  return document.toString({ lineWidth: 110 });
}
