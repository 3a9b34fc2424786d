import { test } from 'vitest';
import { inBrowser } from '../support/browser.ts';
import { shows } from '../web/gm.ts';
import { openLab } from './page.ts';

inBrowser('the lab screen', () => {
  test('answers the ready-made questions of the games that are data', async () => {
    const lab = await openLab([{ do: 'campaign', rulebooks: ['blades', 'fifth-edition'] }]);
    for (const [title, figure] of [
      ['Left alone at 0 HP', /40\.(5|49)%/],
      ['Blows until a character drops', /dying/i],
      ['What does a resistance roll cost', /Prowess/],
      ['Resistance rolls until a trauma', /Traumas/],
      ['Recovery rolls to heal', /Worst harm/],
    ]) {
      await lab.startFrom(title);
      await shows(lab.answer, figure);
    }
  });
});
