import { TIME_LEFT } from '../../engine/messages/conditions.ts';
import { countsDays } from '../../engine/rulebook/set.ts';
import { withInitiative } from '../../engine/state/initiative.ts';
import { standingOf } from '../../engine/state/standing.ts';
import { type Character, type Scene, type State, TURNS } from '../../engine/state/state.ts';
import { effectsOf, sheetsOf } from '../../engine/state/status.ts';
import { turnOrder } from '../../engine/state/turn-order.ts';
import type { CliContext } from '../context.ts';
import { declaredDrawing } from './declared.ts';
import { type Drawing, facts, SheetWriter } from './drawing.ts';

/** By rulebook, from each built-in's folder. Vite finds them as it bundles the command line. */
const DRAWINGS = new Map(
  Object.entries(
    import.meta.glob<Drawing>('../../rulebooks/*/terminal.ts', { eager: true, import: 'drawing' }),
  ).map(([path, drawing]) => [path.split('/').at(-2), drawing]),
);
/** With more characters than this, blank grids and empty tracks are left out. */
const FEW = 3;
export const WORDS = {
  when: {
    en: 'Session {session}{hasDays, select, true {, day {day}} other {}}',
    it: 'Sessione {session}{hasDays, select, true {, giorno {day}} other {}}',
  },
  encounter: {
    en: '{kind, select, battle {In a battle: round {round}{inPhase, select, true {, {phase} phase} other {}}} other {In a social encounter}}',
    it: '{kind, select, battle {In battaglia: round {round}{inPhase, select, true {, fase di {phase}} other {}}} other {In un incontro sociale}}',
  },
  turn: { en: 'Turn: {name}', it: 'Turno: {name}' },
  dead: { en: 'dead', it: 'senza vita' },
  shelved: { en: 'off stage', it: 'fuori scena' },
  secret: { en: 'secret', it: 'in segreto' },
  hour: {
    en: '{hour, plural, one {# hour has} other {# hours have}} passed today',
    it: 'oggi {hour, plural, one {è passata # ora} other {sono passate # ore}}',
  },
  folded: {
    en: 'Not drawn (name them to see their sheets): {names}',
    it: 'Schede omesse (indica i nomi per vederle): {names}',
  },
};

const indented = (line: string): string => `  ${line}`;

function absenceOf(character: Character, scene: Scene, context: CliContext): string | false {
  if (standingOf(character, scene, context.rules.rulebooks).dead) return context.say(WORDS.dead);
  return character.shelved && context.say(WORDS.shelved);
}

/** The scene, and the sheets of those named; with nobody named, of all who are alive and on stage. */
export function drawParty(state: State, named: readonly Character[], context: CliContext): string[] {
  const absence = (character: Character): string | false => absenceOf(character, state.scene, context);
  const few = state.characters.length <= FEW;
  const drawn = named.length > 0 ? named : state.characters.filter((each) => few || !absence(each));
  const folded = named.length > 0 || few ? [] : state.characters.filter(absence);
  const names = folded.map((each) => `${each.name} (${absence(each)})`).join(', ');

  const writer = new SheetWriter(context, named.length > 0 || drawn.length <= FEW);
  return [
    ...drawScene(state, writer),
    ...drawn.flatMap((each) => ['', ...drawCharacter(each, state.scene, writer)]),
    ...(folded.length > 0 ? ['', context.say(WORDS.folded, { names })] : []),
    ...(writer.legend.size > 0 ? ['', ...writer.legend] : []),
    ...writer.footnote(),
  ];
}

function drawScene(state: State, writer: SheetWriter): string[] {
  const { title, session, day, hour, encounter } = state.scene;
  const { context } = writer;
  const hasDays = countsDays(context.rules.inUse(state), state.scene);
  const heading = facts(
    title,
    context.say(WORDS.when, { session, day, hasDays }),
    hour !== undefined && context.say(WORDS.hour, { hour }),
  );
  if (!encounter) return [heading];

  const { kind, round, phase, order, kept } = encounter;
  const turns = turnOrder(state, context.rules);
  const names = turns.map(({ name, initiative }) => withInitiative(name, initiative));
  const details = [
    ...(order.length > 0 ? [`${context.label('core', 'order')}: ${names.join(', ')}`] : []),
    ...Object.entries(kept).flatMap(([book, own]) => DRAWINGS.get(book)?.kept?.(own, writer) ?? []),
  ];
  const acting = turns.find(({ combatant }) => combatant === encounter.acting);
  const turn = acting !== undefined && context.say(WORDS.turn, { name: acting.name });
  const stage = { kind, round, inPhase: phase !== TURNS, phase: { word: phase } };
  return [heading, facts(context.say(WORDS.encounter, stage), turn), ...details.map(indented)];
}

function drawCharacter(character: Character, scene: Scene, writer: SheetWriter): string[] {
  const { name, npc, side, notes } = character;
  const { context } = writer;
  const sheets = sheetsOf(character, scene, context.rules.rulebooks).flatMap((open) => {
    const [heading, ...body] = (DRAWINGS.get(open.book.name) ?? declaredDrawing).sheet(open, writer);
    const effects = writer.tell(effectsOf(open, context.rules.catalog)).map((effect) => `▸ ${effect}`);
    const title = `${context.titleOf(open.book.name)}: ${heading}`.trimEnd();
    return [title, ...[...body, ...effects].map(indented)];
  });
  const absence = absenceOf(character, scene, context);
  const written =
    notes === '' ? [] : [`${context.label('core', 'notes')}:`, ...notes.split('\n').map(indented)];
  return [
    `━━ ${facts(name, npc && context.label('core', 'npc'), absence, side !== null && context.word(side))} ━━`,
    ...[...drawTracked(character, context), ...sheets, ...written].map(indented),
  ];
}

/** "Conditions: poisoned (2 rounds) · cursed (secret)", and then the counters. */
function drawTracked({ conditions = [], counters = [] }: Character, context: CliContext): string[] {
  const noted = (text: string, secret: true | undefined, time?: string): string => {
    const notes = [time, secret && context.say(WORDS.secret)].filter(Boolean).join(', ');
    return notes ? `${text} (${notes})` : text;
  };
  const lines = {
    conditions: conditions.map(({ name, unit, left = 0, secret }) =>
      noted(name, secret, unit && context.say(TIME_LEFT, { unit, left })),
    ),
    counters: counters.map(({ name, value, max, secret }) =>
      noted(`${name} ${value}${max ? `/${max}` : ''}`, secret),
    ),
  };
  return Object.entries(lines).flatMap(([list, told]) =>
    told.length > 0 ? `${context.label('core', list)}: ${facts(...told)}` : [],
  );
}
