import { dated } from '../campaign/calendar.ts';
import type { Campaign } from '../campaign/campaign.ts';
import { titleOf } from '../campaign/title.ts';
import { format, type Language } from '../language/message.ts';
import { wholeStory } from './log.ts';
import { CHRONICLE } from './messages.ts';

/** Markup, what would start a list or a heading, and the marks from which a viewer makes a link of its own accord. */
const MARKUP = /[\\`*_[\]<>&#|~$@]|^[-+=]|(?<=^\d+)[.)]|:(?=\/\/)|(?<=www)\./gi;

/** Text that Markdown will only show, on one line. */
function literal(text: string): string {
  return text.replace(/\s+/g, ' ').trim().replace(MARKUP, '\\$&');
}

/** Every entry, by game session and day, with what was undone struck through. */
export function gmChronicle(campaign: Campaign, language: Language): string {
  const { title } = campaign.state.scene;
  const lines = [
    `# ${literal(title) || format(CHRONICLE.title, language)}`,
    '',
    format(CHRONICLE.secret, language),
  ];
  const { rules } = campaign;
  let place: { session?: number; day?: number } = {};
  for (const entry of wholeStory(campaign)) {
    const { session, day, seq, undone, kind } = dated(entry);
    if (session !== place.session) lines.push('', `## ${format(CHRONICLE.session, language, { session })}`);
    if (session !== place.session || day !== place.day)
      lines.push('', `### ${rules.catalog.say('core.day', language, { day })}`, '');
    place = { session, day };

    const told = campaign
      .explain(entry, language, rules)
      .map((each) => (undone ? `~~${literal(each)}~~` : literal(each)));
    if (kind !== 'step') {
      lines.push(`- **${seq}.** ${told.join(' ')}`);
      continue;
    }
    const mark = undone ? ` (${format(CHRONICLE.undone, language)})` : '';
    lines.push(`- **${seq}. ${literal(titleOf(entry, rules, language))}**${mark}`);
    for (const sentence of told) lines.push(`  - ${sentence}`);
  }
  return `${lines.join('\n')}\n`;
}

/**
 * Made from open clauses alone. Even an entry's number, time or day could betray a step that the players
 * never saw, so the only divisions are those which the clauses themselves tell of.
 */
export function playersChronicle(campaign: Campaign, language: Language): string {
  const blocks = [`# ${format(CHRONICLE.title, language)}\n`];
  const { rules } = campaign;
  let parted = false;
  for (const { kind, undone, clauses } of wholeStory(campaign)) {
    const open = clauses.filter((clause) => clause.open);
    if (kind !== 'step' || undone || open.length === 0) continue;
    if (parted) blocks.push('\n---\n');
    for (const sentence of campaign.explain({ clauses: open }, language, rules))
      blocks.push(`- ${literal(sentence)}`);
    parted = open.some(({ id }) => id === 'core.sessionEnd');
  }
  return `${blocks.join('\n').trimEnd()}\n`;
}
