import type { ReactNode } from 'react';
import type { Deadliness, LabView } from '../../api/odds/api.ts';
import { useAttempt } from '../client/attempt.ts';
import { useApi } from '../client/http.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { openInLab } from '../questions/open.ts';
import { Button } from '../ui/Button.tsx';
import { Refused } from '../ui/marks.tsx';
import { TEXT } from './messages.ts';

/** Takes the fight to the lab, with copies of the sheets as they are now. */
export function InLab({ question }: { question: NonNullable<Deadliness['question']> }): ReactNode {
  const say = useText();
  const api = useApi();
  const { id, path } = useTable();
  const { run, problem } = useAttempt();
  const open = async (): Promise<void> => {
    const lab = await api<LabView>(`${path}/lab`);
    const characters = question.characters.map(({ name, npc }) => ({
      name,
      ...(npc && { npc }),
      ...lab.characters.find((each) => each.name === name),
    }));
    await openInLab(id, { ...question, characters });
  };
  return (
    <>
      <Button icon="flask" onClick={() => run(open)}>
        {say(TEXT.inLab)}
      </Button>
      <p className="soft small">{say(TEXT.afresh)}</p>
      <Refused problem={problem} />
    </>
  );
}
