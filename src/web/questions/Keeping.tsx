import { type ReactNode, useState } from 'react';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Confirm } from '../ui/Dialog.tsx';
import { alike, EditStore, isEdited, SAVED } from './edits.ts';
import { TEXT } from './messages.ts';
import { Rename } from './Rename.tsx';
import { SaveQuestion } from './SaveQuestion.tsx';
import { useSaved } from './saved.ts';
import type { Work } from './work.ts';

/** Where a question of the open campaign is kept, and the ways to change that. `children` send it elsewhere. */
export function Keeping({
  work,
  unsaved,
  children,
}: {
  work: Work;
  unsaved?: boolean;
  children: ReactNode;
}): ReactNode {
  const say = useText();
  const { start, edited, base } = work;
  const [name, saved] = Object.entries(useSaved()).find(([each]) => SAVED + each === start) ?? [];
  const state = saved
    ? !edited
      ? 'saved'
      : alike(saved, base)
        ? 'edited'
        : 'overtaken'
    : (edited || unsaved) && 'unsaved';
  return (
    <div className="question-bar row">
      <SaveQuestion work={work} />
      {children}
      {name !== undefined && <Rename name={name} />}
      {name !== undefined && <Remove name={name} />}
      {unsaved && <Discard start={start} />}
      <p className="soft small" role="status">
        {state && say(TEXT.kept, { state })}
      </p>
    </div>
  );
}

/** Undo brings it back, so nothing is asked. Its unsaved edits stay. */
function Remove({ name }: { name: string }): ReactNode {
  const say = useText();
  const { id, take } = useTable();
  const remove = (): void => {
    const store = new EditStore(id);
    if (!isEdited(store.get(SAVED + name))) store.set(SAVED + name, undefined);
    take({ do: 'core.remove-question', question: name });
  };
  return (
    <Button look="quiet" icon="close" label={say(TEXT.remove, { name })} onClick={remove}>
      {say(TEXT.removeIt)}
    </Button>
  );
}

function Discard({ start }: { start: string }): ReactNode {
  const say = useText();
  const { id } = useTable();
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button look="quiet" icon="close" label={say(TEXT.discardIt)} onClick={() => setAsking(true)}>
        {say(TEXT.discard)}
      </Button>
      {asking && (
        <Confirm
          title={say(TEXT.discardIt)}
          yes={say(TEXT.discard)}
          onClose={() => setAsking(false)}
          onConfirm={() => new EditStore(id).set(start, undefined)}
        >
          <p>{say(TEXT.discardMeans)}</p>
        </Confirm>
      )}
    </>
  );
}
