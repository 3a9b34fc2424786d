import '../styles/index.css';
import { mount } from '../ui/mount.tsx';
import { PlayerPage } from './PlayerPage.tsx';

// The key stays in the address, so that a bookmark works. Another link opened in this tab loads nothing by itself.
addEventListener('hashchange', () => location.reload());
mount(<PlayerPage />);
