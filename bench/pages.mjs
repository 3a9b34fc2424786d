// What the benchmarks of the pages share.
import { openCampaign, seededFaces } from '../dist/index.js';
import { SHEETS } from './support.mjs';

export const CHARACTERS = 30;
export const ROUNDS = 15;

/** Each pair of steps leaves the sheets as they were, so both campaigns end with the same table to draw. */
export function writeCampaign(file, entries) {
  const campaign = openCampaign(file);
  const faces = seededFaces(1);
  campaign.ledger.transaction(() => {
    for (let index = 0; index < CHARACTERS; index++)
      campaign.submit({ do: 'add', name: `Hero ${index}`, ...SHEETS });
    for (let pair = 0; pair < (entries - CHARACTERS) / 2; pair++) {
      const who = `Hero ${pair % CHARACTERS}`;
      campaign.submit({ do: 'hit', who, trait: 'MEN', hp: '1d6' }, { faces });
      campaign.submit({ do: 'heal', who, trait: 'MEN', points: 6 });
    }
  });
  campaign.close();
}

/** Runs in the page before its own script, and notes when the cards and then a result are first drawn. */
export function stopwatch(characters) {
  const drawn = (isThere) =>
    new Promise((resolve) => {
      new MutationObserver((_, observer) => {
        if (!isThere()) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      }).observe(document, { childList: true, subtree: true });
    });
  const confirmed = new Promise((resolve) =>
    addEventListener('submit', ({ timeStamp }) => resolve(timeStamp), true),
  );
  window.opened = drawn(() => document.querySelectorAll('article').length === characters);
  window.answered = drawn(() => document.querySelector('.result-panel-text')).then(
    async (at) => at - (await confirmed),
  );
}

/** Milliseconds from confirming a step until its result is drawn, on a page that has the `stopwatch`. */
export async function timedStep(page) {
  await page.getByRole('button', { name: 'Trauma: Hero 0' }).click();
  await page.keyboard.type('1');
  await page.waitForFunction(() => document.querySelector('.step-odds:not([aria-busy=true])'));
  await page.keyboard.press('Enter');
  return page.evaluate(() => window.answered);
}
