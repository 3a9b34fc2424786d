import '../styles/index.css';
import type { Message } from '../../language/message.ts';
import { setHost } from '../client/host.ts';
import { mount } from '../ui/mount.tsx';
import { connection, IN_BROWSER } from './host.ts';
import { TEXT } from './messages.ts';
import { SavingDetails, SavingOffer, SavingStatus } from './Saving.tsx';
import { Site } from './Site.tsx';
import { Safeguards } from './safeguards.ts';

const noAnswer = (): Message => (connection.storing === 'unsaved' ? TEXT.stalledUnsaved : TEXT.stalled);

setHost({ ...IN_BROWSER, site: { noAnswer, Safeguards, SavingStatus, SavingOffer, SavingDetails } });
mount(<Site />);
