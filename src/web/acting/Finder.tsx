import { type KeyboardEvent, type ReactNode, useId, useState } from 'react';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { TextField } from '../ui/fields.tsx';
import { useActing } from './acting.ts';
import { bestMatches } from './matching.ts';
import { TEXT } from './messages.ts';
import { useOffers } from './offers.ts';

const MOST_SHOWN = 9;

/** Any step for anyone from the keyboard: a few letters of each, and Enter. */
export function Finder({ onClose }: { onClose(): void }): ReactNode {
  const say = useText();
  const list = useId();
  const [, act] = useActing();
  const offers = useOffers();
  const { characters } = useTable().table;
  const [typed, setTyped] = useState('');
  const [place, setPlace] = useState(0);

  const all = [
    ...characters.flatMap((character) =>
      offers.to(character).map((step) => ({ step, name: character.name, who: [character.id] })),
    ),
    ...offers.toTable().map((step) => ({ step, name: '', who: undefined })),
  ].sort((a, b) => Number(b.step.common) - Number(a.step.common));
  const found = bestMatches(typed, all, ({ name, step }) => [name, step.label]).slice(0, MOST_SHOWN);

  const choose = (index: number): void => {
    const chosen = found[index];
    if (!chosen) return;
    onClose();
    act({ step: chosen.step.name, who: chosen.who });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const move = { ArrowDown: 1, ArrowUp: found.length - 1 }[event.key];
    if (move) setPlace((place + move) % found.length);
    else if (event.key === 'Enter') choose(place);
    else return;
    event.preventDefault();
  };

  return (
    <Dialog title={say(TEXT.find)} onClose={onClose}>
      <TextField
        label={say(TEXT.findHint, { example: `${all[0]?.name} ${all[0]?.step.label}`.trim().toLowerCase() })}
        role="combobox"
        aria-expanded={found.length > 0}
        aria-controls={list}
        aria-activedescendant={found[place] && `${list}-${place}`}
        value={typed}
        onKeyDown={onKeyDown}
        onChange={(text) => {
          setTyped(text);
          setPlace(0);
        }}
      />
      <div id={list} role="listbox" aria-label={say(TEXT.find)} hidden={found.length === 0}>
        {found.map(({ step, name }, index) => (
          <button
            key={`${name} ${step.name}`}
            id={`${list}-${index}`}
            type="button"
            role="option"
            tabIndex={-1}
            className="found"
            aria-selected={index === place}
            onClick={() => choose(index)}
          >
            <b>{name}</b> {step.label}
          </button>
        ))}
      </div>
      {found.length === 0 && <p role="status">{say(TEXT.noMatch)}</p>}
    </Dialog>
  );
}
