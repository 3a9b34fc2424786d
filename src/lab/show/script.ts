import { Document, isMap, isSeq, visit } from 'yaml';
import type { Data } from '../../engine/data.ts';

const LONGEST_INLINE = 100;

/** A question as YAML, laid out as the examples are: a line for each character, step or condition that fits on one. */
export function scriptText(question: Data, comment?: string): string {
  const document = new Document(question, { aliasDuplicateObjects: false });
  visit(document, {
    Collection(_, node, path) {
      const holdsLines = isSeq(node) && node.items.some(isMap);
      const isPart = path.length <= 3;
      node.flow = !holdsLines && !isPart && JSON.stringify(node).length <= LONGEST_INLINE;
    },
  });
  if (comment) document.commentBefore = ` ${comment}`;
  return document.toString({ lineWidth: 0 });
}
