import { FILE_FAULTS } from '../api/ledger/messages.ts';
import type { Campaign } from '../campaign/campaign.ts';
import type { Faces } from '../dice/dice.ts';
import { randomFaces, seededFaces } from '../dice/random.ts';
import type { Rules } from '../engine/rules.ts';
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
  readonly rules: Rules;
  readonly language: Language;
  readonly options: GlobalOptions;

  constructor(rules: Rules, language: Language, options: GlobalOptions) {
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
      const result = await work(new Campaign(this.rules, file), file);
      if (file.backupFault) warnOf(file.backupFault);
      return result;
    } finally {
      file.close();
    }
  }

  /** Reads a script or a question from a file or `-`. A refusal from `work` is reported with its line. */
  async withScript<T>(path: string, work: (script: Script) => T | Promise<T>): Promise<T> {
    const { LONGEST_SCRIPT, readScript } = await import('../script/yaml.ts');
    const source = await readText(path, LONGEST_SCRIPT);
    return inFile(path, () => work(readScript(source)));
  }
}
