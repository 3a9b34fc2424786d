import type { Campaign, Outcome, SubmitOptions } from '../campaign/campaign.ts';
import type { Data } from '../engine/data.ts';
import type { Step } from '../engine/step.ts';
import { format, type Language, type Message, type Values } from '../language/message.ts';
import { Refusal, within } from '../language/refusal.ts';
import { setupSteps } from '../script/run.ts';
import { located, type Script } from '../script/script.ts';
import { type CampaignCopy, loadCampaign, readCampaign, requireUnstarted } from './campaign/json.ts';
import { describeCharacter } from './characters/describe.ts';
import { enrol, type ScriptCharacter } from './characters/enrol.ts';
import { type Party, requireFew, textAt } from './characters/found.ts';
import { PREVIEW, REFUSALS } from './messages.ts';
import { type Recognised, recognise } from './recognise.ts';

/** What an import would do, in the reader's language. */
export interface Preview {
  readonly title: string;
  /** One for each character or setting. */
  readonly lines: readonly string[];
  /** What the GM might not expect, such as a name that had to change. */
  readonly notes: readonly string[];
}

/** Characters or settings. Submit `steps` together: they are one entry, with one undo. */
export interface StepsImport {
  readonly kind: 'steps';
  readonly preview: Preview;
  readonly steps: readonly Step[];
  /** The same, as a script writes it. */
  readonly script: { readonly settings?: Data; readonly characters: readonly ScriptCharacter[] };
}

/** A whole campaign, with its history. It can only start one. */
export interface CampaignImport extends CampaignCopy {
  readonly kind: 'campaign';
  readonly preview: Preview;
}

export type Import = StepsImport | CampaignImport;

/** Reads a file's text or a paste, and says what it would bring to this campaign. It changes nothing. */
export function readImport(text: string, campaign: Campaign, language: Language = 'en'): Import {
  const found = recognise(text);
  if ('campaign' in found) requireUnstarted(campaign.ledger);
  return importOf(found, campaign, language);
}

export function importOf(found: Recognised, campaign: Campaign, language: Language): Import {
  if ('party' in found) return importOfParty(found.party, undefined, campaign, language);
  if ('script' in found) return located(found.script, () => importOfScript(found.script, campaign, language));

  const copy = readCampaign(found.campaign, campaign.rules);
  const { seq: entries, state } = copy.head;
  const { title, day, session } = state.scene;
  const preview = {
    title: format(PREVIEW.campaign, language, { title, titled: title !== '', entries, day, session }),
    lines: state.characters.map(({ name }) => name),
    notes: campaign.rules.missing(state).map((sheet) => format(PREVIEW.missing, language, { sheet })),
  };
  return { kind: 'campaign', preview, ...copy };
}

/** Carries an import out, all or nothing. A whole campaign has no outcome, since it is not a step. */
export function applyImport(found: Import, campaign: Campaign, options?: SubmitOptions): Outcome | undefined {
  if (found.kind === 'steps') return campaign.submit(found.steps, options);
  loadCampaign(found, campaign.ledger);
  return undefined;
}

function importOfScript(script: Script, campaign: Campaign, language: Language): StepsImport {
  if (script.steps.length > 0 || script.ask || script.repeat) throw new Refusal(REFUSALS.hasSteps);
  requireFew(script.characters.length);
  const steps = setupSteps(script);
  const settings = steps.find(({ step }) => step.do === 'settings')?.step;
  const found = steps
    .filter(({ step }) => step !== settings)
    .map(({ step, path }) => {
      const fields = Object.fromEntries(Object.entries(step).filter(([key]) => key.toLowerCase() !== 'name'));
      return { name: textAt(step, 'name'), calling: '', fields, line: script.locate(path)?.line };
    });
  return importOfParty({ source: 'script', found }, settings, campaign, language);
}

function importOfParty(
  { source, found, notes = [] }: Party,
  settings: Step | undefined,
  campaign: Campaign,
  language: Language,
): StepsImport {
  if (found.length === 0 && !settings) throw new Refusal(REFUSALS.empty);
  const say = (message: Message, values?: Values): string => format(message, language, values);
  const { rules, state } = campaign;
  const taken = state.characters.map(({ name }) => name);
  const { characters, notes: renamed } = enrol(found, taken, rules, say(PREVIEW.nameless));
  const trial = settings && within(['settings'], () => campaign.preview(settings));
  const steps = [...(trial?.steps ?? []), ...characters.map((each) => ({ do: 'add', ...each }))];
  campaign.preview(steps);

  const { do: _, ...written } = trial?.steps[0] ?? { do: '' };
  return {
    kind: 'steps',
    steps,
    script: { ...(trial && { settings: written }), characters },
    preview: {
      title: say(characters.length > 0 ? PREVIEW.characters : PREVIEW.settings, {
        source,
        count: characters.length,
      }),
      lines: [
        ...(trial ? campaign.explain(trial, language) : []),
        ...characters.map((each) => describeCharacter(each, rules, language)),
      ],
      notes: [...notes, ...renamed].map(({ message, values }) => say(message, values)),
    },
  };
}
