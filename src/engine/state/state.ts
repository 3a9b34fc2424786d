import type { Data } from '../data.ts';

/** A character's id is never reused, so their history outlives a rename or a removal. */
export type CharacterId = number;

export const TIME_UNITS = ['rounds', 'hours', 'days'] as const;
export type TimeUnit = (typeof TIME_UNITS)[number];

/** A condition that the GM has named. With no `unit` it lasts until it is ended. */
export interface NamedCondition {
  readonly name: string;
  readonly unit?: TimeUnit;
  readonly left?: number;
  /** This round has been taken off `left` already, or does not count. */
  readonly counted?: true;
  readonly secret?: true;
}

export interface Counter {
  readonly name: string;
  readonly value: number;
  readonly max?: number;
  readonly secret?: true;
}

/** What anyone can have in any game, with or without a sheet. Each list is in order of name. */
export interface Tracked {
  readonly conditions?: readonly NamedCondition[];
  readonly counters?: readonly Counter[];
}

export const TARGETS = ['first', 'random'] as const;

/** What someone does with a turn, for the odds of a fight. With no `action` they do nothing. */
export interface Attack {
  /** A rulebook's step, by its full name. */
  readonly action?: string;
  readonly fields?: Data;
  readonly chance?: number;
  readonly target?: (typeof TARGETS)[number];
  /** In place of `target`: the status field by which the weakest enemy is picked. */
  readonly weakest?: string;
}

export interface Character extends Tracked {
  readonly id: CharacterId;
  readonly name: string;
  readonly npc: boolean;
  readonly shelved: boolean;
  /** Killed by the GM's word. Sheets keep their own account of death. */
  readonly killed: boolean;
  /** Their side in the encounter, or null when they are not in one. */
  readonly side: string | null;
  /** For the GM alone. */
  readonly notes: string;
  /** For the GM alone, once they have noted it. */
  readonly attack?: Attack;
  /** Whether the players have been shown this NPC. */
  readonly revealed: boolean;
  /** For someone away from play, how the players last saw them. */
  readonly lastSeen: Picture | null;
  /** By rulebook name. */
  readonly sheets: Readonly<Record<string, Data>>;
  /** What must be known of each sheet even when its rulebook is not loaded. */
  readonly stamps: Readonly<Record<string, Stamp>>;
}

export type Picture = Pick<Character, 'killed' | 'sheets' | 'stamps'> & Tracked;

/** What the engine's own moves can change. */
export type Presence = Pick<Character, 'killed' | 'shelved' | 'side'> & Tracked;

export interface Stamp {
  readonly version: number;
  readonly dead: boolean;
}

/** A character, or the name of a foe who has no sheet. */
export type Combatant = CharacterId | string;

/** A place in the turn order. */
export interface Place {
  readonly combatant: Combatant;
  readonly initiative: number | null;
}

export const ENCOUNTER_KINDS = ['battle', 'social'] as const;
/** The phase of a round in which turns are taken. */
export const TURNS = 'turns';

export interface Encounter {
  readonly kind: (typeof ENCOUNTER_KINDS)[number];
  readonly sides: readonly string[];
  /** Those whom the GM has placed. Anyone else in the battle comes after them. */
  readonly order: readonly Place[];
  /** Who has started a turn in this round. */
  readonly acted: readonly Combatant[];
  /** Who has left since the fighting, or the talking, began. */
  readonly left: readonly CharacterId[];
  readonly round: number;
  /** `turns`, or the phase with which a rulebook opens each round. */
  readonly phase: string;
  /** Whose turn is open. */
  readonly acting: Combatant | null;
  /** What each rulebook keeps on the encounter, by rulebook name. */
  readonly kept: Data;
}

/** A rulebook that is written as data, as a campaign keeps it. */
export interface RulebookSource {
  /** Its definition. As text, since the order of its keys matters and the log's changes do not keep it. */
  readonly json: string;
  /** The YAML that it was written in, with its comments. Nothing is played from it. */
  readonly text?: string;
}

/** A question for the odds, as a campaign keeps it. */
export interface SavedQuestion {
  /** Its YAML, with its comments. */
  readonly text: string;
  /** The runs that the lab simulates, in place of solving it. */
  readonly simulate?: number;
}

/** Everything in a campaign but its characters. No die ever changes it. */
export interface Scene {
  readonly title: string;
  /** The rulebooks that the GM chose. Any other that a character has a sheet for is in use too. */
  readonly rulebooks: readonly string[];
  /** The rulebooks that the campaign itself holds, by name. */
  readonly sources?: Readonly<Record<string, RulebookSource>>;
  /** By name. For the GM alone. */
  readonly questions?: Readonly<Record<string, SavedQuestion>>;
  readonly day: number;
  /** How many of the day's hours have been passed, if any have. */
  readonly hour?: number;
  readonly session: number;
  readonly encounter: Encounter | null;
  /** Only what the GM has set, by rulebook name. Every other setting has its default. */
  readonly settings: Readonly<Record<string, Data>>;
  /** The version of its settings and of what it keeps on the encounter, for each rulebook that is past its first. */
  readonly versions?: Readonly<Record<string, number>>;
  /** The rulebooks that give way (`givesWay`) and have saved something here. What any other name holds is not theirs. */
  readonly builtIn?: readonly string[];
  /** The names that conditions and counters have been given, the latest first. Secret ones are among them. */
  readonly namesUsed?: { readonly [List in keyof Tracked]?: readonly string[] };
}

export interface State {
  readonly scene: Scene;
  /** In order of id, which is the order that they were added in. */
  readonly characters: readonly Character[];
}

export const EMPTY_STATE: State = {
  scene: { title: '', rulebooks: [], day: 1, session: 1, encounter: null, settings: {} },
  characters: [],
};

export const MOST_CHARACTERS = 1000;
export const HOURS_IN_A_DAY = 24;
