import './combatants.css';
import { type ReactNode, useEffect, useId, useRef, useState } from 'react';
import type { CharacterId, CharacterView, Encounter, Turn } from '../../api/api.ts';
import { stemOf } from '../../language/numbering.ts';
import { useOffers } from '../acting/offers.ts';
import { StepButton } from '../acting/StepButton.tsx';
import { Effects, effectsOf, StandingBadges } from '../cards/Card.tsx';
import { AddCondition, Conditions } from '../cards/Conditions.tsx';
import { useDeclarations } from '../client/declarations.ts';
import { inPlay, useTable } from '../client/table.ts';
import { capitalised, useText } from '../client/text.ts';
import { TEXT as PARTY } from '../party/messages.ts';
import { Button } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Glance, Tags } from './Glance.tsx';
import { TEXT } from './messages.ts';
import { WholeCard } from './WholeCard.tsx';

/** More rows than this stand in two columns, where there is room. */
const CROWD = 13;
const MOST_BUTTONS = 2;
const SIDE_TONES = ['good', 'harm', 'dread', 'warning'];

export const toneOf = ({ sides }: Encounter, side: string | null | undefined): string =>
  SIDE_TONES[sides.indexOf(side ?? '')] ?? 'plain';

/** A parley has no turns, and a foe with no sheet no character. */
interface Row {
  readonly name: string;
  readonly turn?: Turn;
  readonly character?: CharacterView;
}

/** Everyone in the encounter: in the order of their turns, or in a parley side by side. */
export function Combatants({ encounter }: { encounter: Encounter }): ReactNode {
  const say = useText();
  const { turns, characters } = useTable().table;
  const [open, setOpen] = useState<CharacterId>();
  const opened = characters.find(({ id }) => id === open);
  const battle = encounter.kind === 'battle';
  const rows: Row[] = battle
    ? turns.map((turn) => ({
        name: turn.name,
        turn,
        character: characters.find(({ id }) => id === turn.combatant),
      }))
    : encounter.sides.flatMap((side) =>
        characters.flatMap((each) =>
          each.standing.side === side ? { name: each.name, character: each } : [],
        ),
      );
  return (
    <div className="combatants">
      {rows.length === 0 && <p className="aside">{say(TEXT.nobodyHere)}</p>}
      <ol
        aria-label={say(battle ? TEXT.order : TEXT.present)}
        className={rows.length > CROWD ? 'crowd' : 'few'}
      >
        {rows.map((row) => (
          <Combatant
            key={row.character?.id ?? `foe ${row.name}`}
            encounter={encounter}
            onOpen={() => setOpen(row.character?.id)}
            {...row}
          />
        ))}
      </ol>
      {opened && <WholeCard character={opened} onClose={() => setOpen(undefined)} />}
    </div>
  );
}

interface RowProps extends Row {
  readonly encounter: Encounter;
  onOpen(): void;
}

function Combatant({ encounter, name, turn, character, onOpen }: RowProps): ReactNode {
  const say = useText();
  const { word } = useDeclarations();
  const heading = useId();
  const element = useRef<HTMLLIElement>(null);
  const current = turn?.combatant === encounter.acting;
  useEffect(() => {
    if (current) element.current?.scrollIntoView({ block: 'nearest' });
  }, [current]);
  const { side, dead, unconscious } = character?.standing ?? {};

  return (
    <li ref={element} aria-current={current ? 'step' : undefined}>
      <article
        className={`combatant ${toneOf(encounter, side)}`}
        aria-labelledby={heading}
        data-acted={(turn?.acted && !current) || undefined}
        data-dead={dead || undefined}
        data-down={(unconscious && !dead) || undefined}
      >
        {turn && <TurnButton turn={turn} current={current} />}
        <div className="combatant-who">
          <h2 id={heading}>
            {character ? (
              <button type="button" aria-haspopup="dialog" onClick={onOpen}>
                <Name name={name} />
              </button>
            ) : (
              <Name name={name} />
            )}
          </h2>
          <p className="combatant-side caps one-line">
            {side ? capitalised(word(side)) : say(TEXT.noSheet)}
            {character?.npc && !character.revealed && (
              <span role="img" aria-label={say(PARTY.hidden)} title={say(PARTY.hidden)}>
                <Icon name="hidden" />
              </span>
            )}
          </p>
        </div>
        {character && (
          <>
            <State character={character} />
            <div className="combatant-actions">
              <Actions character={character} />
              {!dead && <AddCondition character={character} />}
              <Button look="quiet" icon="more" label={say(PARTY.more, { name })} onClick={onOpen} />
            </div>
          </>
        )}
      </article>
    </li>
  );
}

/** A name that is too long loses the end of its words, and never the number that tells it from its copies. */
function Name({ name }: { name: string }): ReactNode {
  const stem = stemOf(name);
  return (
    <span className="combatant-name" title={name}>
      <span className="one-line">{stem}</span>
      {name.slice(stem.length)}
    </span>
  );
}

/** Their initiative, which gives them a turn out of sequence. */
function TurnButton({ turn, current }: { turn: Turn; current: boolean }): ReactNode {
  const say = useText();
  const { take } = useTable();
  const { combatant, name, initiative, acted, dead } = turn;
  return (
    <Button
      look="quiet"
      className="combatant-turn"
      label={say(acted ? TEXT.anotherTurnOf : TEXT.startTurnOf, { name, initiative: initiative ?? 'none' })}
      icon={acted && !current ? 'check' : initiative === null ? 'next' : undefined}
      disabled={dead}
      onClick={() => take({ do: 'turn-start', [typeof combatant === 'string' ? 'foe' : 'who']: name })}
    >
      {initiative !== null && <span className="initiative">{say(TEXT.number, { initiative })}</span>}
    </Button>
  );
}

function State({ character }: { character: CharacterView }): ReactNode {
  const { sheets, standing } = character;
  // The shortest first, so that the most fit.
  const effects = effectsOf(sheets).toSorted((a, b) => a.text.length - b.text.length);
  return (
    <div className="combatant-state">
      <div className="combatant-gauges">
        {standing.dead ? (
          <StandingBadges standing={standing} />
        ) : (
          Object.entries(sheets).map(([owner, sheet]) => <Glance key={owner} owner={owner} sheet={sheet} />)
        )}
      </div>
      {!standing.dead && (
        <div className="combatant-notes">
          {Object.entries(sheets).map(([owner, sheet]) => (
            <Tags key={owner} owner={owner} sheet={sheet} />
          ))}
          <StandingBadges standing={standing} />
          <Conditions tight character={character} />
          {effects.length > 0 && (
            <div
              className="combatant-effects"
              title={effects.map(({ text }) => capitalised(text)).join('\n')}
            >
              <Effects effects={effects} />
            </div>
          )}
        </div>
      )}
    </div>
  );
}

/** The first of a card's buttons. The foremost comes last, so that it has the same place in every row. */
function Actions({ character }: { character: CharacterView }): ReactNode {
  return useOffers()
    .onCard(character)
    .slice(0, inPlay(character) ? MOST_BUTTONS : 1)
    .map(({ name, label, form }, rank) => (
      <StepButton named key={name} step={name} character={character} data-rank={rank}>
        <span className={rank === 0 || !form.icon ? 'words one-line' : 'spoken'}>{label}</span>
      </StepButton>
    ))
    .reverse();
}
