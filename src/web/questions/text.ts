/** A question's YAML, which the builder edits without disturbing its comments or the parts that it has no form for. */

import { type Document, isMap, isNode, isScalar, isSeq, type Node, parseDocument, visit } from 'yaml';
import type { Data } from '../../api/api.ts';
import { isRecord, same } from '../../engine/data.ts';
import { scriptText } from '../../lab/show/script.ts';
import { bare, match } from '../../language/loose.ts';
import { orRefusal, type Path, Refusal, unlessRefused } from '../../language/refusal.ts';
import { readYaml, type SourcePlace } from '../../script/yaml.ts';
import { TEXT } from './messages.ts';

export interface ReadQuestion {
  readonly data: Data;
  locate(path: Path): SourcePlace;
}

/** An empty text is a question with nothing in it yet. */
export function readQuestion(text: string): ReadQuestion | Refusal {
  return orRefusal(() => {
    const { data = null, locate } = readYaml(text);
    if (data !== null && !isRecord(data)) throw new Refusal(TEXT.notAQuestion);
    // Its parts may be spelled loosely, and the builder knows one spelling. Two of one part are left to be refused.
    const parts = Object.entries(data ?? {});
    const plain = Object.fromEntries(parts.map(([part, value]) => [bare(part), value]));
    return { data: Object.keys(plain).length === parts.length ? plain : (data as Data), locate };
  });
}

const PRINTING = { lineWidth: 0 };

/** `text`, changed wherever `after` differs from `before`. Both may lack parts that it has. */
export function rewritten(text: string, before: Data, after: Data): string {
  if (same(before, after)) return text;
  const document = editable(text);
  if (!isMap(document.contents) || document.contents.items.length === 0) return scriptText(after);
  const laidOut = parseDocument(scriptText(after));

  const changed = (node: unknown, from: unknown, to: unknown, path: Path): unknown => {
    if (node !== undefined && same(from, to)) return node;
    if (isMap(node) && isRecord(from) && isRecord(to)) {
      const placeOf = (key: string): number => {
        const keys = node.items.map((pair) => String(isScalar(pair.key) ? pair.key.value : pair.key));
        return keys.indexOf(match(key, keys) ?? key);
      };
      for (const key of Object.keys(from))
        if (to[key] === undefined && placeOf(key) >= 0) node.items.splice(placeOf(key), 1);
      let last = -1;
      for (const key of Object.keys(to).filter((each) => to[each] !== undefined)) {
        const pair = node.items[placeOf(key)];
        const inner = (old?: unknown): unknown => changed(old, from[key], to[key], [...path, key]);
        if (pair) pair.value = inner(pair.value);
        else if (!same(from[key], to[key])) node.items.splice(last + 1, 0, document.createPair(key, inner()));
        last = Math.max(last, placeOf(key));
      }
      return node;
    }
    if (isSeq(node) && Array.isArray(from) && Array.isArray(to) && node.items.length === from.length) {
      // An item that has only moved takes its comment along.
      const free = new Set(from.keys());
      const claim = (item: unknown): number | undefined =>
        [...free].find((at) => same(from[at], item) && free.delete(at));
      const { items } = node;
      node.items = to.map(claim).map((moved, at) => {
        const was = moved ?? (from.length === to.length && free.has(at) ? at : -1);
        return changed(items[was], from[was], to[at], [...path, at]);
      });
      return node;
    }
    const made = laidOut.getIn(path, true) as Node;
    return isNode(node)
      ? Object.assign(made, { comment: node.comment, commentBefore: node.commentBefore })
      : made;
  };
  changed(document.contents, before, after, []);
  return document.toString(PRINTING);
}

/** With each alias written out, so that an edit changes one place. */
function editable(text: string): Document {
  const { data } = readYaml(text);
  const document: Document = parseDocument(text, { merge: true });
  if (document.errors.length === 0) {
    visit(document, { Alias: (_, alias) => withoutAnchors(alias.resolve(document)?.clone() as Node) });
    withoutAnchors(document.contents);
    if (
      same(
        unlessRefused(() => readYaml(document.toString(PRINTING)).data),
        data,
      )
    )
      return document;
  }
  // Our reader is more forgiving than the printer, and what it read counts for more than the comments.
  return parseDocument(scriptText((data ?? {}) as Data));
}

function withoutAnchors<Root extends Node | null>(root: Root): Root {
  visit(root, { Value: (_, node) => void Object.assign(node, { anchor: undefined }) });
  return root;
}
