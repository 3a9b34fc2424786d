import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, extname, isAbsolute, join, relative } from 'node:path';
import * as contract from '../../engine/contract.ts';
import { withCard } from '../../engine/rulebook/defaults.ts';
import { isDefined, isRulebook } from '../../engine/rulebook/define.ts';
import type { Rulebook } from '../../engine/rulebook/definition.ts';
import { guarded } from '../../engine/rulebook/guard.ts';
import type { Link } from '../../engine/rulebook/link.ts';
import { causeOf } from '../../engine/rulebook/misuse.ts';
import { oneOf } from '../../engine/rulebook/shapes.ts';
import type { Rules } from '../../engine/rules.ts';
import { Refusal } from '../../language/refusal.ts';

const YAML = ['.yaml', '.yml'];
const EXTENSIONS = ['.ts', '.js', '.mts', '.mjs', '.cts', '.cjs', ...YAML];
export const REFUSALS = {
  missing: { en: 'There is no rulebook file {file}.', it: 'Il file di regolamento {file} non esiste.' },
  emptyFolder: {
    en: 'The folder {file} holds no rulebook.yaml, rulebook.ts or rulebook.js.',
    it: 'La cartella {file} non contiene rulebook.yaml, rulebook.ts né rulebook.js.',
  },
  notCode: {
    en: '{file} is not a rulebook: that is a YAML, JavaScript or TypeScript file, such as rulebook.yaml.',
    it: '{file} non è un regolamento: serve un file YAML, JavaScript o TypeScript, come rulebook.yaml.',
  },
  broken: {
    en: '{where}: the rulebook cannot be loaded. {cause}',
    it: '{where}: impossibile caricare il regolamento. {cause}',
  },
  declaration: '{where}: {path}{cause}',
  noExport: {
    en: '{file} exports no rulebook and no link. Write “export default defineRulebook(…)”.',
    it: '{file} non esporta né regolamenti né legami. Scrivi “export default defineRulebook(…)”.',
  },
};

/** What a rulebook gets as `scarbook`, wherever it lies. A misspelled import is refused, not left undefined. */
const running = new Proxy(
  { ...contract, __esModule: true, default: contract },
  {
    get(exported, name) {
      if (typeof name === 'symbol' || name in exported) return Reflect.get(exported, name);
      return oneOf(Object.keys(contract))(name);
    },
    has: () => true,
  },
);

export interface RulebookFile {
  /** As the GM would name it. */
  readonly name: string;
  readonly source: string;
  /** Runs the module afresh, and returns the rulebooks and links that it exports. */
  evaluate(): (Rulebook | Link)[];
  /** `base` with those, or a refusal that names this file. */
  addTo(base: Rules, parts: readonly (Rulebook | Link)[]): Rules;
  /** The file that an error arose in, with the line if it is known. */
  locate(error: unknown): string;
}

/**
 * `base` with the rulebooks and links in these files. This runs any that is code: give it only
 * paths that the GM typed, never one that a script, an import or a campaign holds.
 */
export async function loadRules(paths: readonly string[], base: Rules): Promise<Rules> {
  let rules = base;
  for (const [index, path] of paths.entries()) {
    if (paths.slice(0, index).some((earlier) => sameRulebookFile(earlier, path))) continue;
    const name = entryOf(path);
    if (isYaml(name)) {
      rules = (await (await import('./yaml-rulebook.ts')).openYamlRulebook(name)).addTo(rules);
      continue;
    }
    const file = await openRulebookFile(path);
    rules = file.addTo(
      rules,
      file.evaluate().map((part) => guarded(isRulebook(part) ? withCard(part) : part, file.locate)),
    );
  }
  return rules;
}

export function isYaml(file: string): boolean {
  return YAML.includes(extname(file).toLowerCase());
}

export function sameRulebookFile(one: string, other: string): boolean {
  return realpathSync(entryOf(one)) === realpathSync(entryOf(other));
}

export async function openRulebookFile(path: string): Promise<RulebookFile> {
  const name = entryOf(path);
  const filename = realpathSync(name);
  const { createJiti } = await import('jiti');
  const locate = (error: unknown): string => placeOf(error, filename, name);
  const explained = <T>(work: () => T): T => {
    try {
      return work();
    } catch (error) {
      const values = { where: locate(error), cause: causeOf(error) };
      if (!(error instanceof Refusal)) throw new Refusal(REFUSALS.broken, values);
      const path = error.path.length > 0 ? `${error.path.join('.')}: ` : '';
      throw new Refusal(REFUSALS.declaration, { ...values, path });
    }
  };
  const source = explained(() => readFileSync(filename, 'utf8'));

  return {
    name,
    source,
    locate,
    evaluate() {
      const virtualModules = { scarbook: running, 'scarbook/contract': running, zod: contract.z };
      const jiti = createJiti(filename, { fsCache: false, moduleCache: false, virtualModules });
      // Node's own loader knows no virtual modules, and would take any other scarbook that lies near the file.
      const parts = explained(() => partsIn(jiti.evalModule(source, { filename, forceTranspile: true })));
      if (parts.length === 0) throw new Refusal(REFUSALS.noExport, { file: name });
      return parts;
    },
    addTo: (base, parts) => explained(() => base.with(...parts)),
  };
}

/** The file itself, or the rulebook in a folder. */
export function entryOf(file: string): string {
  if (!existsSync(file)) throw new Refusal(REFUSALS.missing, { file });
  const stats = statSync(file);
  if (!stats.isDirectory()) {
    if (stats.isFile() && (EXTENSIONS.includes(extname(file)) || isYaml(file))) return file;
    throw new Refusal(REFUSALS.notCode, { file });
  }
  const inside = EXTENSIONS.map((extension) => join(file, `rulebook${extension}`));
  const entry = inside.find(existsSync);
  if (!entry) throw new Refusal(REFUSALS.emptyFolder, { file });
  return entry;
}

function partsIn(exported: unknown): (Rulebook | Link)[] {
  const module = Object(exported);
  // jiti hands over a proxy, whose `default` is the object that CommonJS exported.
  return [...new Set([module.default, ...Object.values(module)].flat().filter(isDefined))];
}

/** The first line in the rulebook's own folder that the error names. Compiling keeps lines, but not columns. */
function placeOf(error: unknown, filename: string, name: string): string {
  const stack = error instanceof Error ? (error.stack ?? '') : '';
  for (const [, file = '', line] of stack.matchAll(
    /(?:\(|^\s*(?:at )?)((?:\/|\w:[\\/])[^\n]*?):(\d+):\d+\)?$/gm,
  )) {
    const inside = relative(dirname(filename), file);
    if (!inside.startsWith('..') && !isAbsolute(inside) && !inside.includes('node_modules'))
      return `${join(dirname(name), inside)}:${line}`;
  }
  return name;
}
