import { Campaign, type Outcome, type SubmitOptions } from '../campaign/campaign.ts';
import { MemoryLedger } from '../campaign/memory.ts';
import { type Data, valueAt } from '../engine/data.ts';
import type { Clause } from '../engine/explain/explanation.ts';
import { isStranded } from '../engine/messages/stored.ts';
import type { Step } from '../engine/plan/step.ts';
import { standingOf } from '../engine/state/standing.ts';
import type { Character, State } from '../engine/state/state.ts';
import { titleIn } from '../engine/steps/rulebooks.ts';
import { format, type Language } from '../language/message.ts';
import { inSource, Refusal } from '../language/refusal.ts';
import { type CampaignCopy, loadCampaign, readCampaign, requireUnstarted } from './campaign/json.ts';
import { arrivalsOf } from './characters/arrivals.ts';
import { type ImportJob, type ParsedFile, requireFew } from './characters/parsed.ts';
import type { ScriptCharacter } from './characters/validate.ts';
import { PREVIEW, REFUSALS, SOURCES } from './messages.ts';
import { type ImportDecisions, type ImportQuestion, ImportQuestions } from './questions.ts';
import { asRulebook, recognise } from './recognise.ts';
import { describeRulebook } from './rulebook/describe.ts';
import { rulebookStep } from './rulebook/read.ts';
import { Columns } from './spreadsheet/columns.ts';

/** What an import would do, in the reader's language. */
export interface Preview {
  readonly title: string;
  /** One for each character or setting. */
  readonly lines: readonly string[];
  /** What the GM might not expect, such as a name that had to change. */
  readonly notes: readonly string[];
}

/** One of several files that are imported together. */
export interface ImportFile {
  /** For a refusal to name. A paste has none. */
  readonly name?: string;
  readonly text: string;
}

/** Rulebooks, characters or settings. Submit `steps` together: they are one entry, with one undo. There are none if nothing would change. */
export interface StepsImport {
  readonly kind: 'steps';
  readonly preview: Preview;
  readonly steps: readonly Step[];
  /** Those of the preview's notes that tell of a setting for which each GM has a value of their own. */
  readonly conflicts: readonly string[];
  /** Those of its notes that tell of a value which a changed rulebook cannot keep. */
  readonly stranded: readonly string[];
  /** The steps, as a script writes them. */
  readonly script: {
    readonly settings?: Data;
    readonly characters: readonly ScriptCharacter[];
    readonly steps?: readonly Step[];
  };
  /** All that the GM may decide, with the answers that were taken. */
  readonly questions: readonly ImportQuestion[];
}

/** A whole campaign, with its history. It can only start one. */
export interface CampaignImport extends CampaignCopy {
  readonly kind: 'campaign';
  readonly preview: Preview;
}

export type Import = StepsImport | CampaignImport;

/**
 * Reads a text, or several files, and says what they would bring to this campaign. It changes nothing.
 * A column or a row that it cannot place is an `Undecided` refusal, until `answers` says what it is.
 */
export function readImport(
  content: string | readonly ImportFile[],
  campaign: Campaign,
  language: Language = 'en',
  answers?: ImportDecisions,
): Import {
  const questions = new ImportQuestions(answers);
  const files = typeof content === 'string' ? [{ text: content }] : content;
  const imported = importOf(files, campaign, language, questions);
  questions.requireUsed();
  if (imported.kind === 'campaign') requireUnstarted(campaign.ledger);
  return imported;
}

/** Carries an import out, all or nothing. A whole campaign has no outcome, since it is not a step. */
export function applyImport(
  imported: Import,
  campaign: Campaign,
  options?: SubmitOptions,
): Outcome | undefined {
  if (imported.kind === 'campaign') loadCampaign(imported, campaign.ledger);
  else if (imported.steps.length > 0) return campaign.submit(imported.steps, options);
  return undefined;
}

export function importOf(
  files: readonly ImportFile[],
  campaign: Campaign,
  language: Language,
  questions: ImportQuestions,
): Import {
  requireFew(files.length);
  const [first] = files.flatMap((file) => {
    const text = asRulebook(file.text);
    return text === undefined ? [] : { file, text };
  });
  if (first) {
    const others = files.filter((file) => file !== first.file);
    const step = inSource(first.file.name, () => rulebookStep(first.text, campaign));
    return importOfRulebook(step, others, campaign, language, questions);
  }

  const job = { campaign, language, questions, columns: new Columns(campaign.rules) };
  const contents: ParsedFile[] = [];
  for (const { name: file, text } of files) {
    const whole = inSource(file, () => {
      const content = recognise(text, job);
      if ('campaign' in content) {
        if (files.length > 1) throw new Refusal(REFUSALS.alone);
        return importOfCampaign(content.campaign, job);
      }
      if (content.characters.length === 0 && !content.settings) throw new Refusal(REFUSALS.empty);
      if (content.settings && contents.some(({ settings }) => settings))
        throw new Refusal(REFUSALS.settingsTwice);
      contents.push({ ...content, characters: content.characters.map((each) => ({ ...each, file })) });
      return undefined;
    });
    if (whole) return whole;
    requireFew(contents.reduce((count, { characters }) => count + characters.length, 0));
  }
  if (contents.length === 0) throw new Refusal(REFUSALS.empty);
  return importOfContents(contents, job);
}

/** The other files are read as the campaign will be once it has the rulebook. */
function importOfRulebook(
  step: Step,
  others: readonly ImportFile[],
  campaign: Campaign,
  language: Language,
  questions: ImportQuestions,
): StepsImport {
  const { state, lastId, clauses, steps: played } = campaign.preview(step);
  const after = new Campaign(campaign.loaded, new MemoryLedger({ seq: 0, lastId, state }));
  const told = (some: readonly Clause[]): string[] => after.explain({ clauses: some }, language);
  const rest = others.length > 0 ? importOf(others, after, language, questions) : undefined;
  if (rest?.kind === 'campaign') throw new Refusal(REFUSALS.alone);

  const name = String(valueAt(step, ['definition', 'name']));
  const stranded = told(clauses.filter(isStranded));
  const own = played.length > 0 ? [step] : [];
  const [headline = '', ...kept] = told(clauses.filter((each) => !isStranded(each)));
  const parts = describeRulebook(name, campaign.rules, after.rules, language);
  const lines = played.length > 0 ? [headline, ...parts, ...kept] : [];
  const warning = stranded.length > 0 ? [PREVIEW.stranded[language], ...stranded] : [];
  const notes = played.length > 0 ? warning : [PREVIEW.sameRulebook[language]];
  const title = format(PREVIEW.rulebook, language, { title: titleIn(after.rules, name) });
  return {
    kind: 'steps',
    steps: [...own, ...(rest?.steps ?? [])],
    conflicts: rest?.conflicts ?? [],
    stranded: [...stranded, ...(rest?.stranded ?? [])],
    script: { characters: [], ...rest?.script, steps: [...own, ...(rest?.script.steps ?? [])] },
    preview: {
      title: rest ? `${title} · ${rest.preview.title}` : title,
      lines: [...lines, ...(rest?.preview.lines ?? [])],
      notes: [...notes, ...(rest?.preview.notes ?? [])],
    },
    questions: questions.asked,
  };
}

function importOfCampaign(data: Data, { campaign: { loaded }, language }: ImportJob): CampaignImport {
  const copy = readCampaign(data, loaded);
  const { seq: entries, state } = copy.head;
  const rules = loaded.forScene(state.scene);
  const { title, day, session } = state.scene;
  const preview = {
    title: format(PREVIEW.campaign, language, { title, titled: title !== '', entries, day, session }),
    lines: state.characters.map(({ name }) => name),
    notes: rules.missing(state).map((sheet) => format(PREVIEW.missing, language, { sheet })),
  };
  return { kind: 'campaign', preview, ...copy };
}

function importOfContents(contents: readonly ParsedFile[], job: ImportJob): StepsImport {
  const { campaign, language } = job;
  const parsed = contents.flatMap((content) => content.characters);
  const { newcomers: characters, updates, ...told } = arrivalsOf(parsed, job);
  const merged = contents.find(({ settings }) => settings)?.settings;
  const { settings, lines = [], conflicts = [] } = merged ?? {};
  const steps = [
    ...(settings ? [{ do: 'settings', ...settings }] : []),
    ...updates,
    ...characters.map((each) => ({ do: 'add', ...each })),
  ];
  const { clauses, state } =
    steps.length > 0 ? campaign.preview(steps) : { clauses: [], state: campaign.state };
  const idleLinks = clauses
    .filter(({ id }) => id === 'core.linkLacks')
    .flatMap((clause) => campaign.explain({ clauses: [clause] }, language));

  const [first, ...others] = contents.flatMap((each) => (each.characters.length > 0 ? each.source : []));
  const source = first && others.every(({ en }) => en === first.en) ? first : SOURCES.several;
  const notes = new Set([...conflicts, ...contents.flatMap(({ notes = [] }) => notes), ...told.notes]);
  if (merged && !settings) notes.add(PREVIEW.unchanged[language]);
  const preview = {
    title: format(first ? PREVIEW.characters : PREVIEW.settings, language, { source, count: parsed.length }),
    lines: [...lines, ...told.lines],
    notes: [...notes, ...fallenIn(state, job), ...idleLinks],
  };
  const script = { ...(settings && { settings }), characters, ...(updates.length > 0 && { steps: updates }) };
  return { kind: 'steps', steps, conflicts, stranded: [], script, preview, questions: job.questions.asked };
}

/** Another tool may show someone at 0 hit points, which a list of numbers would not bring home. */
function fallenIn(after: State, { campaign: { rules, state }, language }: ImportJob): string[] {
  const worstOf = (character: Character): string | undefined => {
    const { dead, unconscious } = standingOf(character, after.scene, rules.rulebooks);
    return dead ? 'dead' : unconscious ? 'unconscious' : undefined;
  };
  const before = new Map(state.characters.map((each) => [each.id, worstOf(each)]));
  return (['dead', 'unconscious'] as const).flatMap((word) => {
    const fallen = after.characters.filter((each) => worstOf(each) === word && before.get(each.id) !== word);
    const names = fallen.map(({ name }) => name).join(', ');
    return names ? format(PREVIEW[word], language, { names }) : [];
  });
}
