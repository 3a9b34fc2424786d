import type { Step } from '../engine/plan/step.ts';
import type { Rulebook } from '../engine/rulebook/definition.ts';
import type { Rules } from '../engine/rules.ts';
import { choose } from '../language/loose.ts';
import { format, translated } from '../language/message.ts';
import type { Finding, Report, Sighting } from './finding.ts';
import { ambientFault } from './function-tester.ts';
import { Director } from './generator.ts';
import { Probe } from './harness.ts';
import { Looping, type TimeLimit, Watchdog } from './loops.ts';
import { FAULTS, REFUSALS } from './messages.ts';
import { ambientIn, type Lookout, type Sources, tapping } from './nondeterminism.ts';
import { Sampler } from './samples.ts';
import { scriptsOf, shrunk } from './shrink.ts';
import { Table } from './test-campaign.ts';

export type { FaultKind, Finding, Report } from './finding.ts';

const CAMPAIGNS = 200;
/** Every tenth campaign is a long one. */
const STEPS = { usual: 40, long: 200 };
const REHEARSALS = 25;
const MOST_FINDINGS = 12;
/** Taking every reading is slow, so after the first campaigns it is done at every few steps. */
const CLOSE = { campaigns: 10, every: 8 };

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
  const { seed = 1, campaigns: most = CAMPAIGNS, module, sources = {}, examples = [] } = options;
  const watchdog = new Watchdog(options.timeLimit);
  const loaded = (): [Rules, Rulebook] => {
    const plain = typeof load === 'function' ? load() : load;
    const names = plain.rulebooks.map((each) => each.name);
    const chosen = choose(name, names, REFUSALS.unknownRulebook);
    const rules = watchdog.watching(plain, chosen);
    return [rules, rules.rulebook(chosen) as Rulebook];
  };

  // The taps come first, since a module may keep `Math.random` under another name.
  return tapping(sources, (lookout: Lookout) => {
    const [rules, book] = loaded();
    const newProbe = (): Probe => new Probe(rules, book, lookout, watchdog);
    const probe = newProbe();
    const played = { campaigns: 0, steps: 0 };
    const report = (findings: readonly Finding[], untried: readonly string[] = []): Report => {
      const runs = probe.trials.reduce((sum, each) => sum + each.runs, 0);
      return { rulebook: book.name, seed, ...played, runs, untried, findings };
    };

    try {
      playCampaigns(probe, new Director(rules, book, new Sampler(seed), examples), most, played);
      const findings = faultsSeen(probe, () => loaded()[1], module)
        .map((sighting) => findingOf(shrunk(sighting, newProbe), module?.locate))
        .filter(
          ({ at, kind }, index, all) =>
            kind === 'message' || all.findIndex((each) => each.at === at && each.kind === kind) === index,
        );
      if (findings.length > 0) return report(findings);
      const unreached = untriedIn(probe, 'actions').map((action) =>
        unreachedFinding(action, probe, examples),
      );
      const untried = (['actions', 'moments'] as const).flatMap((part) =>
        untriedIn(probe, part).map((each) => `${part}.${each}`),
      );
      return report(unreached, untried);
    } catch (error) {
      if (!(error instanceof Looping)) throw error;
      return report([
        findingOf({ kind: 'loop', ...error.reason, path: watchdog.running, trail: error.trail }),
      ]);
    }
  });
}

/** A small number of campaigns must not pass for an action that cannot be reached, so it is raised while one is. */
function playCampaigns(
  probe: Probe,
  director: Director,
  most: number,
  played: { campaigns: number; steps: number },
): void {
  const { notebook } = probe;
  const searching = (): boolean => notebook.sightings.size === 0 && untriedIn(probe, 'actions').length > 0;
  const wanted = (): boolean => played.campaigns < most || (played.campaigns < CAMPAIGNS && searching());
  while (wanted() && !notebook.has('chance') && notebook.sightings.size < MOST_FINDINGS) {
    const [plot, table] = [director.plot(), new Table(probe)];
    const length = ++played.campaigns % 10 === 0 ? STEPS.long : STEPS.usual;
    for (const step of plot.opening) table.play(step, plot.faces(), true);
    for (let tried = 0; tried < length; tried++) {
      for (let left = probe.twins.news ? REHEARSALS : 0; left > 0; left--)
        table.rehearse(plot.any(table.state), plot.faces());
      probe.twins.news = false;
      const closely = played.campaigns <= CLOSE.campaigns || tried % CLOSE.every === 0;
      if (table.play(plot.next(table.state), plot.faces(), closely)) played.steps++;
    }
  }
}

/** What the campaigns saw, with what only a fresh copy of the module or its text can show. */
function faultsSeen(
  { notebook, trials }: Probe,
  fresh: () => Rulebook,
  module: CheckOptions['module'],
): Sighting[] {
  // In one order or the other, a rule that reads the module's memory runs before the rule that writes it.
  for (const order of [trials, trials.toReversed()]) {
    const book = fresh();
    for (const each of order) if (!notebook.has('chance')) each.recall(book, notebook);
  }
  const written = notebook.has('chance') ? undefined : ambientIn(module?.source ?? '');
  notebook.trail = undefined;
  if (written) notebook.note([`${module?.name}:${written.line}`], ambientFault(written.source));

  // Where results are unsteady, sheets and runs differ for that reason alone.
  const unsure = notebook.has('chance') ? ['key', 'listener'] : [];
  return [...notebook.sightings.values()]
    .filter(({ kind }) => !unsure.includes(kind))
    .slice(0, MOST_FINDINGS);
}

function untriedIn({ trials }: Probe, part: 'actions' | 'moments'): string[] {
  const untried = trials.filter(({ runs, path }) => runs === 0 && path[0] === part);
  return [...new Set(untried.map(({ path }) => String(path[1])))];
}

function unreachedFinding(action: string, { notebook }: Probe, examples: readonly Step[]): Finding {
  const refusal = notebook.refusals.get(action);
  const values = {
    example: examples.some((step) => step.do === action),
    cause: translated((language) => refusal?.say(language) ?? ''),
  };
  const message = refusal ? FAULTS.unreached : FAULTS.untaken;
  return findingOf({ kind: 'unreached', message, values, path: ['actions', action], trail: undefined });
}

function findingOf(sighting: Sighting, locate?: (error: unknown) => string): Finding {
  const { kind, path, message, values, error } = sighting;
  const line = locate && error !== undefined ? ` (${locate(error)})` : '';
  return {
    kind,
    at: path.join('.'),
    text: translated((language) => format(message, language, values) + line),
    scripts: scriptsOf(sighting).map((steps) => ({ steps })),
  };
}
