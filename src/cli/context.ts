import { existsSync } from 'node:fs';
import { FILE_FAULTS } from '../api/ledger/messages.ts';
import type { Campaign } from '../campaign/campaign.ts';
import { requireSameVersions } from '../campaign/sources.ts';
import type { Faces } from '../dice/dice.ts';
import { randomFaces, seededFaces } from '../dice/random.ts';
import type { Rules } from '../engine/rules.ts';
import { EMPTY_STATE, type State } from '../engine/state/state.ts';
import type { CampaignFile } from '../hosts/node/store/index.ts';
import { defaultCampaign } from '../hosts/node/store/location.ts';
import { format, type Language, type Message, type Values } from '../language/message.ts';
import type { Reason } from '../language/refusal.ts';
import type { Script } from '../script/script.ts';
import { inFile, readText } from './files.ts';
import type { GlobalOptions } from './options.ts';
import { printable, printableJson, writeLines } from './terminal.ts';

export const SEE_BACKUPS = {
  en: '“scarbook restore” lists its backups.',
  it: '“scarbook restore” ne elenca le copie di sicurezza.',
};

/**
 * What every command works with. A command refuses by throwing a `Refusal`, which exits with 2.
 * Start-up is on the clock: import what is heavy (SQLite, YAML, the server) inside the action that needs it.
 */
export class CliContext {
  /** The built-in rules, with those of `--rulebook`. */
  readonly loaded: Rules;
  /** Those, with the campaign's own once it has been read. */
  rules: Rules;
  readonly language: Language;
  readonly options: GlobalOptions;

  constructor(rules: Rules, language: Language, options: GlobalOptions) {
    this.loaded = rules;
    this.rules = rules;
    this.language = language;
    this.options = options;
  }

  /** `--campaign`, or the default one. */
  get campaignPath(): string {
    return this.options.campaign ?? defaultCampaign();
  }

  /** Fresh dice, which `--seed` makes repeatable. */
  faces(): Faces {
    return this.options.seed === undefined ? randomFaces : seededFaces(this.options.seed);
  }

  say(message: Message, values?: Values): string {
    return format(message, this.language, values, (word) => this.word(word));
  }

  word(word: string): string {
    return this.rules.catalog.word(word, this.language);
  }

  label(owner: string, field: string): string {
    return this.rules.catalog.label(owner, 'field', field, this.language);
  }

  /** A rulebook's title, or its name if it has none. */
  titleOf(rulebook: string): string {
    return this.say(this.rules.catalog.find(`${rulebook}.title`) ?? rulebook);
  }

  /** Prints lines for people, with no control character but the line break. */
  print(lines: string | readonly string[]): void {
    writeLines(process.stdout, [lines].flat());
  }

  /** The same, on standard error. */
  warn(lines: string | readonly string[]): void {
    writeLines(process.stderr, [lines].flat());
  }

  printJson(value: unknown): void {
    process.stdout.write(`${printableJson(value)}\n`);
  }

  /** Prints the content of a file, such as an export: exactly, unless it goes to a terminal. */
  printFile(content: string): void {
    process.stdout.write(process.stdout.isTTY ? printable(content) : content);
  }

  /** Takes up the rulebooks that a campaign holds. */
  follow({ scene }: State): void {
    this.rules = this.loaded.forScene(scene);
  }

  /** The campaign as it is stored, for what must be known before a command can be read. It warns of nothing. */
  async storedState(): Promise<State> {
    if (!existsSync(this.campaignPath)) return EMPTY_STATE;
    const { CampaignFile } = await import('../hosts/node/store/index.ts');
    const file = new CampaignFile(this.campaignPath);
    try {
      return file.head().state;
    } finally {
      file.close();
    }
  }

  /** For a script that is played apart from any campaign: the default one lends the rulebooks that displace no other. */
  async borrowRulebooks(): Promise<void> {
    if (this.options.campaign !== undefined) return;
    const { scene } = await this.storedState().catch(() => EMPTY_STATE);
    const own = this.loaded.forScene(scene);
    const lent = Object.entries(scene.sources ?? {}).filter(
      ([name]) => !this.loaded.rulebook(name) && !own.rulebook(name)?.replaces,
    );
    this.rules = this.loaded.forScene({ sources: Object.fromEntries(lent) });
  }

  /** Opens the campaign for the length of `work`. Only a step that succeeds creates its file. */
  async withCampaign<T>(work: (campaign: Campaign, file: CampaignFile) => T | Promise<T>): Promise<T> {
    const [{ Campaign }, { CampaignFile, isMissing }] = await Promise.all([
      import('../campaign/campaign.ts'),
      import('../hosts/node/store/index.ts'),
    ]);
    const file = new CampaignFile(this.campaignPath);
    const warnOf = ({ message, values }: Reason): void =>
      this.warn(`${this.say(message, values)} ${this.say(SEE_BACKUPS)}`);
    try {
      if (isMissing(file.path)) warnOf({ message: FILE_FAULTS.gone, values: { file: file.path } });
      requireSameVersions(this.loaded, file.head().state);
      this.follow(file.head().state);
      const result = await work(new Campaign(this.loaded, file), file);
      if (file.backupFault) warnOf(file.backupFault);
      return result;
    } finally {
      file.close();
    }
  }

  /** Reads a script or a question from a file or `-`, unless its `text` is at hand. A refusal from `work` is reported with its line. */
  async withScript<T>(path: string, work: (script: Script) => T | Promise<T>, text?: string): Promise<T> {
    const { LONGEST_SCRIPT } = await import('../script/yaml.ts');
    const { readScript } = await import('../script/read.ts');
    const source = text ?? (await readText(path, LONGEST_SCRIPT));
    return inFile(path, () => work(readScript(source)));
  }
}
