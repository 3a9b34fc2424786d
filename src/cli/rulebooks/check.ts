import nodeCrypto from 'node:crypto';
import { existsSync } from 'node:fs';
import { createContext, Script } from 'node:vm';
import { stringify } from 'yaml';
import { builtIn } from '../../built-in.ts';
import { type CheckOptions, checkRulebook, type Finding, type Report } from '../../check/index.ts';
import { writtenAt } from '../../engine/compiler/index.ts';
import { isRulebook } from '../../engine/rulebook/define.ts';
import type { Rulebook } from '../../engine/rulebook/definition.ts';
import type { Link } from '../../engine/rulebook/link.ts';
import type { Rules } from '../../engine/rules.ts';
import { whole } from '../../engine/schema/fields.ts';
import { read } from '../../engine/schema/read.ts';
import {
  entryOf,
  isYaml,
  loadRules,
  openRulebookFile,
  sameRulebookFile,
} from '../../hosts/node/rulebook-files.ts';
import { openYamlRulebook } from '../../hosts/node/yaml-rulebook.ts';
import { choose } from '../../language/loose.ts';
import type { CliContext } from '../context.ts';
import { exampleSteps } from './examples.ts';

const FOUND = 1;
const MOST_CAMPAIGNS = 100_000;
const NODE_SOURCES: CheckOptions['sources'] = {
  'node:crypto': [nodeCrypto, 'randomInt', 'randomBytes', 'randomUUID', 'randomFillSync'],
  'process.hrtime': [process.hrtime, 'bigint'],
  process: [process, 'hrtime', 'uptime'],
};
export const WORDS = {
  unknown: {
    en: '“{typed}” is neither a file nor a built-in rulebook.',
    it: '“{typed}” non è né un file né un regolamento incluso.',
  },
  verdict: {
    en: '{rulebook}: {faults, plural, =0 {no fault} one {one fault} other {# faults}} found in {campaigns, plural, one {one campaign} other {# campaigns}} ({steps, number} steps, {runs, number} runs of its rules, seed {seed}).',
    it: '{rulebook}: {faults, plural, =0 {nessun difetto} one {un difetto} other {# difetti}} in {campaigns, plural, one {una campagna} other {# campagne}} ({steps, number} passi, {runs, number} esecuzioni delle regole, seme {seed}).',
  },
  untried: {
    en: 'Never reached, and so not checked: {untried}.',
    it: 'Mai raggiunti, quindi non controllati: {untried}.',
  },
  script: {
    en: '{which, select, first {This script makes one of the sheets} other {The last step of this script shows it}}:',
    it: '{which, select, first {Questo script produce una delle due schede} other {Lo mostra l’ultimo passo di questo script}}:',
  },
};

const CALL = new Script('work()');
const caller = createContext();

/** A script's timeout also interrupts whatever the script calls, which nothing else can do within one thread. */
function timeLimit(work: () => void, seconds: number): boolean {
  try {
    CALL.runInContext(Object.assign(caller, { work }), { timeout: seconds * 1000, displayErrors: false });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException | undefined)?.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return false;
    throw error;
  }
}

export async function check(
  target: string,
  campaigns: string | undefined,
  context: CliContext,
): Promise<void> {
  const reports = await reportsOn(target, context, {
    seed: context.options.seed,
    campaigns: read(whole(1, MOST_CAMPAIGNS).optional(), campaigns, '--campaigns'),
    sources: NODE_SOURCES,
    timeLimit,
  });
  const passed = reports.every(({ findings }) => findings.length === 0);
  if (!passed) process.exitCode = FOUND;
  const inLanguage = (finding: Finding): object => ({ ...finding, text: finding.text[context.language] });
  const asJson = (report: Report): object => ({ ...report, findings: report.findings.map(inLanguage) });
  if (context.options.json) context.printJson({ passed, reports: reports.map(asJson) });
  else context.print(reports.flatMap((report) => linesOf(report, context)));
}

async function reportsOn(target: string, context: CliContext, options: CheckOptions): Promise<Report[]> {
  const builtInNames = builtIn.rulebooks.map(({ name }) => name);
  if (builtInNames.includes(target) || (/^\w+$/.test(target) && !existsSync(target))) {
    const name = choose(target, builtInNames, WORDS.unknown);
    const examples = await exampleSteps(name, builtIn, context);
    return [checkRulebook(name, builtIn, { ...options, examples })];
  }
  const entry = entryOf(target);
  const others = context.options.rulebooks.filter((path) => !sameRulebookFile(path, target));
  const base = await loadRules(others, builtIn);
  if (isYaml(entry)) {
    const { name, addTo } = await openYamlRulebook(entry);
    const rules = addTo(base);
    const report = checkRulebook(name, rules, {
      ...options,
      examples: await exampleSteps(name, rules, context),
    });
    const inFile = (path: string): string => writtenAt(path.split('.')).join('.');
    const findings = report.findings.map((finding) => ({ ...finding, at: inFile(finding.at) }));
    return [{ ...report, findings, untried: report.untried.map(inFile) }];
  }
  const file = await openRulebookFile(target);
  const parts = file.evaluate();
  const load = (): Rules => file.addTo(base, file.evaluate());
  const module = { source: file.source, name: file.name, locate: file.locate };
  const rules = file.addTo(base, parts);
  return Promise.all(
    namesToCheck(parts, rules).map(async (name) =>
      checkRulebook(name, load, { ...options, module, examples: await exampleSteps(name, rules, context) }),
    ),
  );
}

/** The file's rulebooks, and those whose events set off its links. */
function namesToCheck(parts: readonly (Rulebook | Link)[], { rulebooks, links }: Rules): string[] {
  const own = new Set(parts.map(({ name }) => name));
  const events = links.filter(({ name }) => own.has(name)).flatMap(({ on }) => Object.keys(on));
  const checked = rulebooks.filter(
    (book) =>
      parts.some((part) => isRulebook(part) && part.name === book.name) ||
      events.some((event) => event.startsWith(`${book.name}.`)),
  );
  // A link that only hears of revivals is set off under any rulebook.
  return (checked.length > 0 ? checked : rulebooks.slice(0, 1)).map(({ name }) => name);
}

function linesOf({ findings, untried, ...counts }: Report, context: CliContext): string[] {
  const flow = { collectionStyle: 'flow', lineWidth: 0 } as const;
  const moments = untried.filter((path) => findings.every(({ at }) => at !== path));
  return [
    ...findings.flatMap(({ at, text, scripts }) => [
      `✗ ${at ? `${at}: ` : ''}${text[context.language]}`,
      ...scripts.flatMap(({ steps }, index) => [
        `  ${context.say(WORDS.script, { which: index < scripts.length - 1 ? 'first' : 'last' })}`,
        '    steps:',
        ...steps.map((step) => `      - ${stringify(step, flow).trim()}`),
      ]),
      '',
    ]),
    context.say(WORDS.verdict, { ...counts, faults: findings.length }),
    ...(moments.length > 0 ? [context.say(WORDS.untried, { untried: moments.join(', ') })] : []),
  ];
}
