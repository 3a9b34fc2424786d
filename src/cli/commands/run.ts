import type { Command } from 'commander';
import type { Campaign } from '../../campaign/campaign.ts';
import { withSources } from '../../campaign/sources.ts';
import { EMPTY_STATE } from '../../engine/state/state.ts';
import type { ScriptRun } from '../../script/run.ts';
import type { Script } from '../../script/script.ts';
import type { CliContext } from '../context.ts';
import { placeIn } from '../files.ts';
import { addExamples } from '../help.ts';
import { ExplanationWriter, hanging, outcomeJson } from '../story.ts';

export const RUN = {
  summary: {
    en: 'Play a script: in memory, or into --campaign, all or nothing',
    it: 'Gioca uno script: in memoria, o dentro --campaign, tutto o niente',
  },
  file: {
    en: 'A YAML or JSON script, or - for standard input',
    it: 'Uno script YAML o JSON, o - per lo standard input',
  },
  mismatch: {
    en: 'step {step}: {name}’s {field} is {found}, not the expected {wanted}.',
    it: 'passo {step}: {field} di {name} è {found}, invece di {wanted}.',
  },
  unsaved: { en: 'Nothing was saved to the campaign.', it: 'Nulla è stato salvato nella campagna.' },
};
const UNMET = 1;

export function addRunCommand(program: Command, context: CliContext): void {
  const command = program
    .command('run')
    .description(context.say(RUN.summary))
    .argument('<file>', context.say(RUN.file))
    .action((path: string) =>
      context.withScript(path, async (script) => {
        if (context.options.campaign !== undefined)
          return context.withCampaign((campaign) => play(script, path, campaign, context));
        const [{ Campaign }, { MemoryLedger }] = await Promise.all([
          import('../../campaign/campaign.ts'),
          import('../../campaign/memory.ts'),
          context.borrowRulebooks(),
        ]);
        // It holds them from the start, so that the first step does not tell of them.
        const { state } = withSources(context.rules, EMPTY_STATE);
        return play(
          script,
          path,
          new Campaign(context.loaded, new MemoryLedger({ seq: 0, lastId: 0, state })),
          context,
        );
      }),
    );
  addExamples(command, context, ['run evening.yaml --seed 7', 'run party.yaml --campaign abbey.scarbook']);
}

async function play(script: Script, path: string, campaign: Campaign, context: CliContext): Promise<void> {
  const { runScript, ScriptStopped } = await import('../../script/run.ts');
  const saving = context.options.campaign !== undefined;
  let run: ScriptRun;
  try {
    run = runScript(script, campaign, context.faces());
  } catch (error) {
    // With a campaign, telling the earlier steps would pass them off as saved.
    if (error instanceof ScriptStopped && !saving) print(script, error.run, context);
    throw error;
  }

  print(script, run, context);
  if (run.mismatches.length === 0) return;
  for (const { place, step, name, field, found, wanted } of run.mismatches) {
    const values = { step, name, field, found: String(found), wanted: String(wanted) };
    context.warn(placeIn(path, place) + context.say(RUN.mismatch, values));
  }
  if (saving) context.warn(context.say(RUN.unsaved));
  process.exitCode = UNMET;
}

function print({ title }: Script, { setup, steps }: ScriptRun, context: CliContext): void {
  const last = steps.at(-1) ?? setup.at(-1);
  if (last) context.follow(last.state);
  const writer = new ExplanationWriter(context);
  if (context.options.json) {
    // Standard output has exactly one line for each step.
    const settings = setup.filter(({ entry }) => entry?.steps[0]?.do === 'settings');
    if (context.options.campaign !== undefined)
      context.warn(settings.flatMap(({ clauses }) => writer.tell(clauses)));
    for (const played of steps)
      context.printJson({ step: played.step, do: played.do, ...outcomeJson(played, context) });
    return;
  }
  const width = String(steps.length).length;
  context.print([
    ...(title === undefined ? [] : [title, '']),
    ...setup.flatMap(({ clauses }) => writer.tell(clauses)),
    ...(setup.length > 0 && steps.length > 0 ? [''] : []),
    ...steps.flatMap(({ step, clauses }) =>
      hanging(`${String(step).padStart(width)}. `, writer.tell(clauses)),
    ),
    ...writer.footnote(),
  ]);
}
