import './player.css';
import type { ReactNode } from 'react';
import type { CharacterSummary, PlayerView, SeenEncounter } from '../../api/players/api.ts';
import { Tracked } from '../cards/Tracked.tsx';
import { useLive } from '../client/live.ts';
import { useText } from '../client/text.ts';
import { Icon } from '../ui/Icon.tsx';
import { Empty, Notice, StandInKey } from '../ui/marks.tsx';
import { Preferences } from '../ui/Preferences.tsx';
import { CharacterCard, Others, People } from './Characters.tsx';
import { useDetail } from './fit.ts';
import { History } from './History.tsx';
import { TEXT } from './messages.ts';

/** A player's phone, or the screen that the whole table sees. */
export function PlayerPage(): ReactNode {
  const say = useText();
  const { value: view, problem } = useLive<PlayerView>('/player/live');
  const heading = view
    ? say(view.day === null ? TEXT.session : TEXT.when, { day: view.day ?? 0, session: view.session })
    : say(problem ? TEXT.closed : TEXT.waiting);
  return (
    <div className={view?.screen ? 'player-page table-screen stack' : 'player-page stack'}>
      <header className="row spread">
        <h1>{heading}</h1>
        {view?.screen && <StandInKey />}
        <Preferences />
      </header>
      <main className="stack">
        {problem && (
          <Notice tone="harm" alert>
            {problem.status === 0 ? say(TEXT.gone) : problem.message}
          </Notice>
        )}
        {view && <Seen view={view} stale={problem !== undefined} />}
        {!view?.screen && <StandInKey />}
      </main>
    </div>
  );
}

function Seen({ view, stale }: { view: PlayerView; stale: boolean }): ReactNode {
  const say = useText();
  const { screen, encounter, characters, others, history } = view;
  const scene = `${view.day} ${encounter?.kind} ${encounter?.round} ${stale}`;
  const detail = useDetail(screen, characters.length, scene);
  // The dead have no card on the table's screen, so they are named at its top while the latest steps tell of them.
  const told = new Set(history.flatMap(({ sentences }) => sentences.map(({ name }) => name)));
  const fallen = others.filter(
    ({ name, npc, condition }) => screen && !npc && condition === 'dead' && told.has(name),
  );
  return (
    <>
      {encounter && (
        <Battle
          encounter={encounter}
          cast={[...characters, ...others]}
          own={screen ? [] : characters.map(({ name }) => name)}
        />
      )}
      <div className="player-columns stack">
        {characters.length === 0 ? (
          <Empty icon="party">{say(screen ? TEXT.noParty : TEXT.nobody)}</Empty>
        ) : (
          <div className="cards" data-detail={detail}>
            {characters.map((character) => (
              <CharacterCard
                key={character.name}
                character={character}
                own={!screen}
                detail={detail}
                current={encounter?.turn === character.name}
              />
            ))}
          </div>
        )}
        <div className="stack">
          <People title={say(TEXT.fallen)} people={fallen} />
          <History history={history} dated={view.day !== null} unfolded={screen ? 1 : 3} />
          <Others others={others.filter((each) => !fallen.includes(each))} />
        </div>
      </div>
    </>
  );
}

interface BattleProps {
  readonly encounter: SeenEncounter;
  readonly cast: readonly CharacterSummary[];
  /** The names of the reader's characters. */
  readonly own: readonly string[];
}

/** The encounter, and whose turn it is. */
function Battle({ encounter, cast, own }: BattleProps): ReactNode {
  const say = useText();
  const { kind, round, order, turn } = encounter;
  const yours = turn !== null && own.includes(turn);
  return (
    <section className="player-battle panel stack tight" data-yours={yours || undefined}>
      <div className="row spread">
        <h2>
          <Icon name={kind === 'battle' ? 'swords' : 'speech'} /> {say(TEXT[kind], { round })}
        </h2>
        <p role="status">{turn !== null && say(yours ? TEXT.yourTurn : TEXT.turn, { name: turn })}</p>
      </div>
      {kind === 'battle' && order.length > 0 && (
        <ol className="row" aria-label={say(TEXT.order)}>
          {order.map((name) => (
            <li key={name} aria-current={name === turn || undefined}>
              {name}
              <Tracked
                brief
                conditions={cast.find((each) => each.name === name)?.conditions ?? []}
                counters={[]}
              />
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
