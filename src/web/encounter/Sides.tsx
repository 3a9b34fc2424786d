import type { ReactNode } from 'react';
import type { Encounter } from '../../api/api.ts';
import { StepButton } from '../acting/StepButton.tsx';
import { useDeclarations } from '../client/declarations.ts';
import { inPlay, useTable } from '../client/table.ts';
import { capitalised, useText } from '../client/text.ts';
import { viewsOf } from '../rulebooks/views.ts';
import { toneOf } from './Combatants.tsx';
import { TEXT } from './messages.ts';

/** More than this, outside the encounter, share one button. */
const MOST_NAMED = 3;

/** Each side with what the rulebooks keep on it, and the ways in and out. */
export function Sides({ encounter }: { encounter: Encounter }): ReactNode {
  const say = useText();
  const { word, rulebook } = useDeclarations();
  const { characters, rulebooks } = useTable().table;
  const outside = characters.filter((each) => each.standing.side === null && inPlay(each));
  const npcs = outside.filter(({ npc }) => npc);
  return (
    <div className="sides stack tight small">
      {encounter.sides.map((side) => {
        const name = capitalised(word(side));
        const members = characters.filter(({ standing }) => standing.side === side);
        const up = members.filter(
          ({ standing }) => !(standing.dead || standing.unconscious || standing.out),
        ).length;
        return (
          <section key={side} className={`side ${toneOf(encounter, side)}`} aria-label={name}>
            <p className="grow">
              <b className="lead">{name}</b>{' '}
              {members.length > 0 && (
                <span className="soft">{say(TEXT.standing, { up, all: members.length })}</span>
              )}
            </p>
            {rulebooks.map((book) => {
              const Kept = viewsOf(rulebook(book))?.Side;
              return Kept && <Kept key={book} side={side} />;
            })}
          </section>
        );
      })}
      <div className="chips">
        {outside.length > MOST_NAMED ? (
          <StepButton step="join" who={(npcs.length > 0 ? npcs : outside).map(({ id }) => id)}>
            {say(TEXT.joinSome, { count: outside.length })}
          </StepButton>
        ) : (
          outside.map(({ id, name }) => (
            <StepButton key={id} step="join" who={[id]}>
              {say(TEXT.join, { name })}
            </StepButton>
          ))
        )}
        <StepButton step="add" value={{ npc: true }}>
          {say(TEXT.addMonsters)}
        </StepButton>
        {characters.some(({ standing }) => standing.side !== null) && (
          <StepButton step="leave" who={[]} icon="road">
            {say(TEXT.leave)}
          </StepButton>
        )}
      </div>
    </div>
  );
}
