import type { Step } from '../engine/plan/step.ts';
import type { Rulebook } from '../engine/rulebook/definition.ts';
import type { Rules } from '../engine/rules.ts';
import { chooseBy } from '../language/loose.ts';
import { format, translated } from '../language/message.ts';
import { callFault } from './faults.ts';
import type { Finding, LocatedFault, Report } from './finding.ts';
import { CampaignGenerator } from './generator.ts';
import { Harness } from './harness.ts';
import { Looping, type TimeLimit, Watchdog } from './loops.ts';
import { FAULTS, REFUSALS } from './messages.ts';
import { callInSource, type Sources, withSpies } from './nondeterminism.ts';
import { Sampler } from './samples.ts';
import { scriptsOf, shrunk } from './shrink.ts';
import { TestCampaign } from './test-campaign.ts';

export type { FaultKind, Finding, Report } from './finding.ts';

const CAMPAIGNS = 200;
/** Every tenth campaign is a long one. */
const STEPS = { usual: 40, long: 200 };
/** Steps that are tried on a novel pair of sheets with one key. */
const EXTRA_STEPS = 25;
const MOST_FINDINGS = 12;
/** Taking every reading is slow, so after the first campaigns it is done at every few steps. */
const THOROUGH = { campaigns: 10, every: 8 };

export interface CheckOptions {
  readonly seed?: number;
  readonly campaigns?: number;
  /** The rulebook's file. Its text is searched for chance that no campaign ran into. */
  readonly module?: { readonly name: string; readonly source: string; locate(error: unknown): string };
  /** More functions that a rule must not call. */
  readonly sources?: Sources;
  /** Steps with fields that make sense, for actions that random fields might never reach. `who` is ignored. */
  readonly examples?: readonly Step[];
  /** Without it, code that loops without rolling cannot be stopped. */
  readonly timeLimit?: TimeLimit;
}

/**
 * Plays random campaigns with the rulebook `name`, and reports what would make its odds or its play wrong.
 * Given a function that loads the rules afresh, it also finds what a module remembers between rules.
 */
export function checkRulebook(name: string, load: Rules | (() => Rules), options: CheckOptions = {}): Report {
  const { seed = 1, campaigns: most = CAMPAIGNS, module, sources = {} } = options;
  const watchdog = new Watchdog(options.timeLimit);
  const loaded = (): [Rules, Rulebook] => {
    const plain = typeof load === 'function' ? load() : load;
    const chosen = chooseBy('name', name, plain.rulebooks, REFUSALS.unknownRulebook).name;
    const rules = watchdog.watching(plain, chosen);
    return [rules, rules.rulebook(chosen) as Rulebook];
  };

  // The spies come first, since a module may keep `Math.random` under another name.
  return withSpies(sources, () => {
    const [rules, book] = loaded();
    // A short name in an example means this rulebook's step.
    const examples = (options.examples ?? []).map((step) => ({
      ...step,
      do: rules.steps.get(`${book.name}.${step.do}`)?.id ?? step.do,
    }));
    const newHarness = (): Harness => new Harness(rules, book, watchdog);
    const harness = newHarness();
    const played = { campaigns: 0, steps: 0 };
    const report = (findings: readonly Finding[], untried: readonly string[] = []): Report => {
      const runs = harness.ruleTesters.reduce((sum, each) => sum + each.runs, 0);
      return { rulebook: book.name, seed, ...played, runs, untried, findings };
    };

    try {
      playCampaigns(harness, new CampaignGenerator(rules, book, new Sampler(seed), examples), most, played);
      const findings = faultsSeen(harness, () => loaded()[1], module)
        .map((fault) => findingOf(shrunk(fault, newHarness), module?.locate))
        .filter(
          ({ at, kind }, index, all) =>
            kind === 'message' || all.findIndex((each) => each.at === at && each.kind === kind) === index,
        );
      if (findings.length > 0) return report(findings);
      const unreached = untriedIn(harness, 'actions').map((action) =>
        unreachedFinding(action, harness, examples),
      );
      const untried = (['actions', 'moments'] as const).flatMap((part) =>
        untriedIn(harness, part).map((each) => `${part}.${each}`),
      );
      const unaffected = harness.ruleTesters
        .filter(({ runs, path }) => runs === 0 && path[2] === 'others')
        .map(({ path }) => path.slice(0, 3).join('.'));
      return report(unreached, [...untried, ...unaffected]);
    } catch (error) {
      if (!(error instanceof Looping)) throw error;
      const { reason, steps } = error;
      return report([findingOf({ kind: 'loop', ...reason, path: watchdog.running, steps })]);
    }
  });
}

/** A small number of campaigns must not pass for an action that cannot be reached, so it is raised while one is. */
function playCampaigns(
  harness: Harness,
  generator: CampaignGenerator,
  most: number,
  played: { campaigns: number; steps: number },
): void {
  const { log } = harness;
  const searching = (): boolean => log.faults.length === 0 && untriedIn(harness, 'actions').length > 0;
  const wanted = (): boolean => played.campaigns < most || (played.campaigns < CAMPAIGNS && searching());
  while (wanted() && !log.has('chance') && log.faults.length < MOST_FINDINGS) {
    const [random, campaign] = [generator.campaign(), new TestCampaign(harness)];
    const length = ++played.campaigns % 10 === 0 ? STEPS.long : STEPS.usual;
    for (const step of random.opening) campaign.play(step, random.supplies(), true);
    for (let tried = 0; tried < length; tried++) {
      for (let left = harness.keys.novel ? EXTRA_STEPS : 0; left > 0; left--)
        campaign.playAndUndo(random.any(campaign.state), random.supplies());
      harness.keys.novel = false;
      const thorough = played.campaigns <= THOROUGH.campaigns || tried % THOROUGH.every === 0;
      if (campaign.play(random.next(campaign.state), random.supplies(), thorough)) played.steps++;
    }
  }
}

/** What the campaigns saw, with what only a fresh copy of the module or its text can show. */
function faultsSeen(
  { log, ruleTesters }: Harness,
  fresh: () => Rulebook,
  module: CheckOptions['module'],
): LocatedFault[] {
  // In one order or the other, a rule that reads the module's memory runs before the rule that writes it.
  for (const order of [ruleTesters, ruleTesters.toReversed()]) {
    const book = fresh();
    for (const each of order) if (!log.has('chance')) each.replayOn(book);
  }
  const written = log.has('chance') ? undefined : callInSource(module?.source ?? '');
  if (written) log.note([`${module?.name}:${written.line}`], callFault(written.source), []);

  // Where results are unsteady, sheets and runs differ for that reason alone.
  const unsure = log.has('chance') ? ['key', 'listener'] : [];
  return log.faults.filter(({ kind }) => !unsure.includes(kind)).slice(0, MOST_FINDINGS);
}

function untriedIn({ ruleTesters }: Harness, part: 'actions' | 'moments'): string[] {
  const untried = ruleTesters.filter(
    ({ runs, path }) => runs === 0 && path[0] === part && path[2] === 'rule',
  );
  return [...new Set(untried.map(({ path }) => String(path[1])))];
}

function unreachedFinding(action: string, { book, log }: Harness, examples: readonly Step[]): Finding {
  const id = `${book.name}.${action}`;
  const refusal = log.refusals.get(id) ?? log.refusals.get(action);
  const values = {
    example: examples.some((step) => step.do === id),
    cause: translated((language) => refusal?.say(language) ?? ''),
  };
  const message = refusal ? FAULTS.unreached : FAULTS.untaken;
  return findingOf({ kind: 'unreached', message, values, path: ['actions', action] });
}

function findingOf(fault: LocatedFault, locate?: (error: unknown) => string): Finding {
  const { kind, path, message, values, error } = fault;
  const line = locate && error !== undefined ? ` (${locate(error)})` : '';
  return {
    kind,
    at: path.join('.'),
    text: translated((language) => format(message, language, values) + line),
    scripts: scriptsOf(fault).map((steps) => ({ steps })),
  };
}
