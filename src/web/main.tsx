import { pocketKey } from './client/address.ts';
import { App } from './shell/App.tsx';
import { mount } from './ui/mount.tsx';

pocketKey();
// The printed address may be pasted into a tab that is already here, which loads nothing by itself.
addEventListener('hashchange', () => {
  if (!location.hash.includes('key=')) return;
  pocketKey();
  location.reload();
});
mount(<App />);
