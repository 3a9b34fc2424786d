import type { Message, Messages, Values } from '../../language/message.ts';
import type { Data } from '../data.ts';
import type { ReadyMade } from './parts/lab.ts';

/**
 * Turns an event into a step for the same character, inside the step that caused it.
 * A link is off until the GM sets `settings.links.NAME`, and fires at most once in a chain of causes.
 */
export interface Link {
  readonly name: string;
  /** What switching it on does. */
  readonly title: Message;
  /** It is part of the games' own rules, and so has no switch. */
  readonly always?: true;
  /** The rulebooks that it needs. The web table offers it only in a campaign that plays them all. */
  readonly joins?: readonly string[];
  /** The entries of the GM's lists that its steps name. Each is a setting beside the links' switches. */
  readonly chooses?: Readonly<Record<string, LinkChoice>>;
  /** The steps that follow from each event: `RULEBOOK.EVENT`, or the engine's `revived`. */
  readonly on: Readonly<
    Record<string, (values: Values, chosen: Data) => ({ readonly do: string } & Data) | undefined>
  >;
  /** Why the step follows. It may use the event's values and `{event}`, its name without the rulebook. */
  readonly because: Message;
  /** Translations of text that its steps write on a sheet, by the English text. */
  readonly words?: Messages;
  /** The lab's ready-made questions that need several rulebooks. */
  readonly questions?: ReadyMade;
}

export interface LinkChoice {
  readonly title: Message;
  /** The list, as `RULEBOOK.SETTING`. */
  readonly from: string;
  /** The `name` of the entry that is meant until the GM chooses another. */
  readonly default: string;
}
