import { type ReactNode, useRef } from 'react';
import { ChoicePrompt } from '../acting/ChoicePrompt.tsx';
import { DiePrompt, RollsElsewhere } from '../acting/DiePrompt.tsx';
import { Result } from '../acting/Result.tsx';
import { StepDialog } from '../acting/StepDialog.tsx';
import { BackupWarning } from '../backups/BackupWarning.tsx';
import { linkTo, useAddress } from '../client/address.ts';
import type { FormState } from '../client/form.ts';
import { host } from '../client/host.ts';
import type { Problem } from '../client/http.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { OpenedNotice } from '../files/OpenFile.tsx';
import { CharacterScreen } from '../party/CharacterScreen.tsx';
import { PartyScreen } from '../party/PartyScreen.tsx';
import { ArchivedNotice } from '../start/ArchivedNotice.tsx';
import { Welcome } from '../start/Welcome.tsx';
import { Button } from '../ui/Button.tsx';
import { Guarded } from '../ui/Guarded.tsx';
import { Notice, StandInKey } from '../ui/marks.tsx';
import { TEXT } from './messages.ts';
import { Navigation } from './Navigation.tsx';
import { Disconnected, StartFrame } from './StartFrame.tsx';
import { DraftScreen, earlyScreen, isSentQuestion, OTHER_SCREENS, PLAY_SCREENS } from './screens.ts';
import { TopBar } from './TopBar.tsx';

export function Shell({ connection, buttons }: { connection?: Problem; buttons: FormState }): ReactNode {
  const say = useText();
  const { table, device } = useTable();
  const address = useAddress();
  const main = useRef<HTMLElement>(null);
  const name = address.get('screen') ?? 'party';
  const disconnected = connection && <Disconnected problem={connection} />;

  // A draft has a table of its own, beside which the campaign's Undo would be a trap.
  if (table.seq === 0 || name === 'draft' || isSentQuestion(name)) {
    const Early = earlyScreen(name);
    return (
      <StartFrame>
        {disconnected}
        {Early && <a href={linkTo('party')}>← {say(TEXT.back)}</a>}
        <Guarded key={name}>{name === 'draft' ? <DraftScreen /> : Early ? <Early /> : <Welcome />}</Guarded>
      </StartFrame>
    );
  }

  const character = table.characters.find(
    ({ id }) => name === 'character' && String(id) === address.get('who'),
  );
  const place = [...PLAY_SCREENS, ...OTHER_SCREENS].find((each) => each.name === name);
  const roll = table.pending.find((each) => each.device === device);
  const Current = place?.Screen ?? PartyScreen;
  return (
    <div className="shell">
      <Button className="skip" onClick={() => main.current?.focus()}>
        {say(TEXT.skip)}
      </Button>
      <Navigation current={place?.name ?? 'party'} />
      <div className="page">
        {disconnected}
        <TopBar />
        <main ref={main} className="stack" tabIndex={-1}>
          {table.unplayable.map((why) => (
            <Notice key={why}>{why}</Notice>
          ))}
          {table.missing.length > 0 && (
            <Notice>
              {say(host.site ? TEXT.missingHere : TEXT.missing, { names: table.missing.join(', ') })}
            </Notice>
          )}
          {table.backupFault && name !== 'files' && <BackupWarning>{table.backupFault}</BackupWarning>}
          {table.archived && <ArchivedNotice />}
          {name === 'party' && <OpenedNotice />}
          <RollsElsewhere />
          <Guarded key={character?.id ?? name}>
            {character ? <CharacterScreen character={character} /> : <Current />}
          </Guarded>
          <p className="narrow-only">
            <StandInKey />
          </p>
        </main>
        <Result buttons={buttons} />
      </div>
      {host.site && <host.site.Safeguards />}
      <StepDialog />
      {roll?.choice && <ChoicePrompt key={roll.request} {...roll} choice={roll.choice} />}
      {roll && !roll.choice && <DiePrompt key={roll.request} {...roll} />}
    </div>
  );
}
