import type { Rulebook } from '../engine/rulebook.ts';
import type { Rules } from '../engine/rules.ts';
import { choose } from '../language/loose.ts';
import { format, translated } from '../language/message.ts';
import { ambientIn, type Lookout, type Sources, tapping } from './ambient.ts';
import { Director } from './director.ts';
import type { Finding, Report, Sighting } from './finding.ts';
import { REFUSALS } from './messages.ts';
import { ambientFault } from './observer.ts';
import { Probe } from './probe.ts';
import { Sampler } from './samples.ts';
import { scriptsOf, shrunk } from './shrink.ts';
import { Table } from './table.ts';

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
}

/**
 * Plays random campaigns with the rulebook `name`, and reports what would make its odds or its play wrong.
 * Given a function that loads the rules afresh, it also finds what a module remembers between rules.
 */
export function checkRulebook(name: string, load: Rules | (() => Rules), options: CheckOptions = {}): Report {
  const { seed = 1, campaigns: most = CAMPAIGNS, module, sources = {} } = options;
  const loaded = (): [Rules, Rulebook] => {
    const rules = typeof load === 'function' ? load() : load;
    const names = rules.rulebooks.map((each) => each.name);
    return [rules, rules.rulebook(choose(name, names, REFUSALS.unknownRulebook)) as Rulebook];
  };

  // The taps come first, since a module may keep `Math.random` under another name.
  return tapping(sources, (lookout: Lookout) => {
    const [rules, book] = loaded();
    const probe = new Probe(rules, book, lookout);
    const { notebook, trials } = probe;
    const { campaigns, steps } = playCampaigns(probe, new Director(rules, book, new Sampler(seed)), most);

    // In one order or the other, a rule that reads the module's memory runs before the rule that writes it.
    for (const order of [trials, trials.toReversed()]) {
      const [, fresh] = loaded();
      for (const each of order) if (!notebook.has('chance')) each.recall(fresh, notebook);
    }
    const written = notebook.has('chance') ? undefined : ambientIn(module?.source ?? '');
    notebook.trail = undefined;
    if (written) notebook.note([`${module?.name}:${written.line}`], ambientFault(written.source));

    // Where results are unsteady, sheets and runs differ for that reason alone.
    const unsure = notebook.has('chance') ? ['key', 'listener'] : [];
    const findings = [...notebook.sightings.values()]
      .filter(({ kind }) => !unsure.includes(kind))
      .slice(0, MOST_FINDINGS)
      .map((sighting) =>
        findingOf(
          shrunk(sighting, () => new Probe(rules, book, lookout)),
          module?.locate,
        ),
      );
    const untried = trials.filter(({ runs }) => runs === 0).map(({ path }) => path.slice(0, 2).join('.'));
    return {
      rulebook: book.name,
      seed,
      campaigns,
      steps,
      runs: trials.reduce((sum, { runs }) => sum + runs, 0),
      untried: findings.length > 0 ? [] : [...new Set(untried)],
      findings: findings.filter(
        ({ at, kind }, index) =>
          kind === 'message' || findings.findIndex((each) => each.at === at && each.kind === kind) === index,
      ),
    };
  });
}

function playCampaigns(probe: Probe, director: Director, most: number): Pick<Report, 'campaigns' | 'steps'> {
  const { notebook } = probe;
  let [campaigns, steps] = [0, 0];
  while (campaigns < most && !notebook.has('chance') && notebook.sightings.size < MOST_FINDINGS) {
    const [plot, table] = [director.plot(), new Table(probe)];
    const length = ++campaigns % 10 === 0 ? STEPS.long : STEPS.usual;
    for (const step of plot.opening) table.play(step, plot.faces(), true);
    for (let tried = 0; tried < length; tried++) {
      for (let left = probe.twins.news ? REHEARSALS : 0; left > 0; left--)
        table.rehearse(plot.any(table.state), plot.faces());
      probe.twins.news = false;
      const closely = campaigns <= CLOSE.campaigns || tried % CLOSE.every === 0;
      if (table.play(plot.next(table.state), plot.faces(), closely)) steps++;
    }
  }
  return { campaigns, steps };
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
