import type { Message } from '../../../language/message.ts';
import type { Data } from '../../data.ts';
import type { Said, Scalar } from '../terms.ts';

/** The pictures that a rulebook can choose from. */
// biome-ignore format: a list of words
export const ICONS = [
  'bolt', 'book', 'chest', 'cross', 'die', 'drop', 'eye', 'fire', 'flag', 'flask', 'grave', 'heart', 'hourglass',
  'house', 'moon', 'quill', 'road', 'skull', 'speech', 'spiral', 'sun', 'sword', 'swords', 'warning',
] as const;
type Picture = (typeof ICONS)[number];

export const NEWS_TONES = ['harm', 'warning', 'good'] as const;
export const CARD_TONES = [...NEWS_TONES, 'dread'] as const;

/** The other ways to draw a reading, each with the drawings that it can stand for. */
export const CARD_STYLES = {
  figure: ['value'],
  signed: ['value'],
  dots: ['meter', 'boxes'],
  clock: ['meter', 'boxes'],
  slots: ['list'],
} as const;

/** The status readings and shared words that a character must have, such as `{ exhausted: true }`. */
export type When = Readonly<Record<string, Scalar>>;

/** How a card draws one reading. */
export interface CardItem {
  /** The name of a drawn reading. */
  readonly show: string;
  readonly as?: keyof typeof CARD_STYLES;
  readonly tone?: (typeof CARD_TONES)[number];
  /** In place of the reading's own, which forms and forecasts keep. */
  readonly label?: Message;
  readonly when?: When;
  /** It is left off at 0, or with nothing in it. */
  readonly hideEmpty?: boolean;
  /** It is left off a compact card. */
  readonly detail?: boolean;
}

/** A step in which the rulebook's own actions go by their short names. */
type OwnStep = Data & { readonly do: string };

/** Something that a rulebook keeps from the players. */
export interface HiddenThing {
  /** It is translated if the rulebook has it as a word. */
  readonly name: string;
  readonly about: Said;
  readonly reveal: OwnStep;
}

/** What is to be done before a session closes, for everyone who is offered its step. */
export interface ClosingTask {
  readonly step: string;
  readonly when?: When;
  readonly title: Message;
  readonly nobody: Message;
  /** One character's button, which opens the step's form. With `all`, it only lists them. */
  readonly each: Message;
  /** One button that takes the step for all of them. */
  readonly all?: Message;
  /** Said of the `{names}` that are left as the session closes. */
  readonly reminder: Message;
  /** The session cannot close until it is done. */
  readonly required?: boolean;
}

export interface NewsItem {
  readonly when: When;
  readonly text: Message;
  readonly tone: (typeof NEWS_TONES)[number];
  readonly icon?: Picture;
  /** The step that responds to it. */
  readonly step?: string;
}

/** What the shared screens show for a rulebook. All of it but `secrets` is sent to the GM's page as it stands. */
export interface Screens<Kept = unknown> {
  readonly icon?: Picture;
  /** The rulebooks that are chosen with it, as one game. */
  readonly comesWith?: readonly string[];
  /** Offers its sheet on the Party screen to those who have only what it `comesWith`: one row each, with these `fields`. Their defaults are not used. */
  readonly invitation?: { readonly text: Message; readonly fields: readonly string[] };
  /** Its sheet's place on a card, the lowest first. Those that give none come last. */
  readonly order?: number;
  /** The lines of its card, each with one reading or several. Any that it does not name come after them. */
  readonly card?: readonly (string | CardItem | readonly (string | CardItem)[])[];
  /** By action. `onCard` gives it a button whenever it is offered, even to someone out of play. */
  readonly steps?: Readonly<Record<string, { readonly icon?: Picture; readonly onCard?: true | When }>>;
  /** Other rulebooks' steps, by full name, that lose their button while this sheet reads so. They stay in the menu. */
  readonly offCard?: Readonly<Record<string, When>>;
  /** The same, for steps that leave the menu too. A script can still take them. */
  readonly offMenu?: Readonly<Record<string, When>>;
  /** The drawn readings that the turn order shows. By default its meters, boxes and conditions, or else its values. */
  readonly glance?: readonly string[];
  readonly dayIcons?: Readonly<Record<string, Picture>>;
  readonly settingHelp?: Readonly<Record<string, Message>>;
  /** For a number on the sheet, a tally of it that a correction offers to move by as much. */
  readonly alsoCorrect?: Readonly<Record<string, string>>;
  /** The heading over those whom it calls `away`. */
  readonly away?: Message;
  /** A sentence on what the players never see. */
  readonly neverShown?: Message;
  /** What it keeps on the encounter that the players have yet to learn. */
  secrets?(kept: Kept): readonly HiddenThing[];
  /** The action that is offered for those who took part, as a battle ends. */
  readonly aftermath?: string;
  /** The action that the table offers for someone who has just died, for as long as they can take it. */
  readonly afterDeath?: string;
  /** Whom the table asks about before a battle ends or time passes, and what answers: its actions, another's by full name, or `kill`. */
  readonly unresolved?: {
    readonly when: When;
    readonly question: Message;
    readonly steps: readonly string[];
  };
  readonly betweenSessions?: {
    readonly tasks?: readonly ClosingTask[];
    /** Whom closing the session rolls for. `text` has their `{names}`. */
    readonly rolls?: { readonly when: When; readonly text: Message; readonly nobody: Message };
    readonly news?: {
      readonly title: Message;
      readonly nobody: Message;
      readonly items: readonly NewsItem[];
    };
  };
  readonly example?: {
    /** What starts each one's sheet, by name. */
    readonly party: Readonly<Record<string, Data>>;
    readonly foe?: Data;
    /** What has befallen them so far. Any text in it may be `{ en, it }`. */
    readonly story?: readonly OwnStep[];
  };
}

export type ScreenParts<Kept> = { readonly screens?: Screens<NoInfer<Kept>> };
