import { isPair, isScalar, parseDocument, visit } from 'yaml';
import { capitalised } from '../../language/message.ts';

/** The parts that name the rulebook itself: as a sheet, in a field's path or as an option. */
const NAMING = ['name', 'questions', 'examples'];

/** A rulebook's YAML under another name and title. The rest of the text is left exactly as it is. */
export function renamedRulebook(text: string, to: string): string {
  const document = parseDocument(text);
  const original = String(document.get('name'));
  const named = new RegExp(`(?<=^|["' ]|--)${original}(?=$|["'. ])`, 'g');
  const edits: [from: number, until: number, text: string][] = [];
  visit(document, {
    Node(place, node, [, , part]) {
      if (!isPair(part) || !isScalar(part.key) || node === part.key) return undefined;
      const [from = 0, until = 0] = node.range ?? [];
      const written = text.slice(from, until).trimEnd();
      if (part.key.value === 'title' && place === 'value') {
        edits.push([from, from + written.length, JSON.stringify(capitalised(to.replaceAll('-', ' ')))]);
        return visit.SKIP;
      }
      // A GM's rulebook keeps the options that one of ours has to share.
      const renamed = written.replaceAll(`--${original}-`, '--').replace(named, to);
      if (NAMING.includes(String(part.key.value)) && isScalar(node))
        edits.push([from, from + written.length, renamed]);
      return undefined;
    },
  });
  return edits.reduceRight((now, [from, until, put]) => now.slice(0, from) + put + now.slice(until), text);
}
