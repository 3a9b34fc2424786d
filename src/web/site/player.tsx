import '../styles/index.css';
import { setHost } from '../client/host.ts';
import { PlayerPage } from '../player/PlayerPage.tsx';
import { mount } from '../ui/mount.tsx';
import { IN_BROWSER } from './host.ts';

setHost(IN_BROWSER);
addEventListener('hashchange', () => location.reload());
mount(<PlayerPage />);
