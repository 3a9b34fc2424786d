import '../styles/index.css';
import { setHost } from '../client/host.ts';
import { mount } from '../ui/mount.tsx';
import { IN_BROWSER } from './host.ts';
import { SavingDetails, SavingOffer, SavingStatus } from './Saving.tsx';
import { Site } from './Site.tsx';

setHost({ ...IN_BROWSER, site: { SavingStatus, SavingOffer, SavingDetails } });
mount(<Site />);
