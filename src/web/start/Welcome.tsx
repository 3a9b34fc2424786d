import type { ReactNode } from 'react';
import { linkTo } from '../client/address.ts';
import { useText } from '../client/text.ts';
import { OpenFile } from '../files/OpenFile.tsx';
import { Screen } from '../ui/Screen.tsx';
import { CampaignPicker } from './CampaignPicker.tsx';
import { NewCampaign } from './forms.tsx';
import { TEXT } from './messages.ts';

/** The first minute: shown for as long as the campaign is empty. */
export function Welcome(): ReactNode {
  const say = useText();
  return (
    <div className="welcome">
      <Screen title={say(TEXT.welcome)} lead={say(TEXT.lead)}>
        <div className="panel">
          <NewCampaign />
        </div>
        <div className="row breakable">
          <OpenFile />
          <a href={linkTo('files')}>{say(TEXT.import)}</a>
          <a href={linkTo('workshop')}>{say(TEXT.workshop)}</a>
        </div>
        <CampaignPicker />
        <p className="aside small">{say(TEXT.unofficial)}</p>
      </Screen>
    </div>
  );
}
