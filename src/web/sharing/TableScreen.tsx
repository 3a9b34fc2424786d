import type { ReactNode } from 'react';
import type { LinkRequest, SharingView } from '../../api/sharing/api.ts';
import { linkTo } from '../client/address.ts';
import { useAttempt } from '../client/attempt.ts';
import { useApi } from '../client/http.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Refused } from '../ui/marks.tsx';
import { TEXT } from './messages.ts';

/** All that can be shown to the players without a server. */
export function TableScreen(): ReactNode {
  const say = useText();
  const api = useApi();
  const { path } = useTable();
  const attempt = useAttempt();
  const show = (): void =>
    attempt.run(async () => {
      const body: LinkRequest = { label: say(TEXT.screen), characters: null };
      const { links } = await api<SharingView>(`${path}/sharing/links/screen`, { method: 'PUT', body });
      // Without `noopener`, the window would start with a copy of this tab's drafts.
      open(
        `.${links.find(({ id }) => id === 'screen')?.path}`,
        '_blank',
        'noopener,popup,width=1280,height=720',
      );
    });
  return (
    <>
      <section className="panel stack tight" aria-label={say(TEXT.screen)}>
        <h2>{say(TEXT.screen)}</h2>
        <p>{say(TEXT.screenMeans)}</p>
        <div className="row">
          <Button look="primary" icon="eye" onClick={show}>
            {say(TEXT.openScreen)}
          </Button>
        </div>
        <Refused problem={attempt.problem} />
      </section>
      <section className="panel stack tight" aria-label={say(TEXT.phones)}>
        <h2>{say(TEXT.phones)}</h2>
        <p>{say(TEXT.phonesNeedServer)}</p>
        <a href={linkTo('files')}>{say(TEXT.toFiles)}</a>
      </section>
    </>
  );
}
