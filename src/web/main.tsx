import './styles/index.css';
import { takeKeyFromAddress } from './client/address.ts';
import { App } from './shell/App.tsx';
import { mount } from './ui/mount.tsx';

// The printed address may be pasted into a tab that is already here, which loads nothing by itself.
addEventListener('hashchange', async () => (await takeKeyFromAddress()) && location.reload());
void takeKeyFromAddress().then(() => mount(<App />));
