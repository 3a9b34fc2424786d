import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compiledOf } from '../../src/engine/compiler/index.ts';
import { builtIn, newCampaign, openCampaign } from '../../src/index.ts';
import { anyCampaign, playInto } from '../support/campaigns.ts';
import { scratchCli } from '../support/cli.ts';

const forAll = (numRuns, check) => fc.assert(fc.property(anyCampaign(), check), { seed: 2017, numRuns });
const within = (value, least, most) => Number.isInteger(value) && value >= least && value <= most;
const maximum = ({ will, modifiers }) =>
  6 *
  Math.max(
    2,
    modifiers.reduce((sum, { amount }) => sum + amount, 5 + will),
  );

function traumaInRange(sheet, was) {
  // A pool may stand over a maximum that has dropped, but never grows there.
  const pools = ['points', 'lasting'].map((pool) =>
    within(sheet[pool], 0, Math.max(maximum(sheet), was ? Math.max(was[pool], maximum(was)) : 0)),
  );
  return pools.every(Boolean) && within(sheet.degree, 0, 6);
}

function marksInRange({ sheet, marked, death, treated }) {
  const boxes = sheet.columns.reduce((sum, column) => sum + column.boxes, 0);
  return (
    within(marked, 0, boxes) &&
    within(death, 0, marked === boxes ? sheet.deathBoxes : 0) &&
    (marked > 0 || !treated)
  );
}

test('pools and marks stay in range, and every step can be told in both languages', () => {
  const taken = new Set();
  forAll(200, (generated) => {
    const campaign = newCampaign();
    playInto(campaign, generated, ({ step, before, outcome }) => {
      if (!outcome?.entry) return;
      taken.add(step.do);
      const { scene, characters } = outcome.state;
      for (const { id, sheets } of characters) {
        const { dcc, trauma, wounds } = sheets;
        const was = before.characters.find((each) => each.id === id)?.sheets.trauma;
        for (const [name, sheet] of Object.entries(sheets)) builtIn.rulebook(name).sheet.parse(sheet);
        if (trauma && outcome.entry.kind === 'step') expect(traumaInRange(trauma, was)).toBe(true);
        if (trauma && !scene.encounter)
          expect([trauma.terror, trauma.held, trauma.nerve]).toEqual([0, 0, 'steady']);
        if (dcc) expect([dcc.damage <= dcc.hp, dcc.clock !== null]).toEqual([true, dcc.life === 'bleeding']);
        if (wounds) expect([wounds.PHY, wounds.MEN, wounds.SPI, wounds.AST].every(marksInRange)).toBe(true);
      }
      for (const { id, values } of outcome.clauses) {
        expect(builtIn.catalog.find(id), id).toBeDefined();
        expect(builtIn.catalog.say(id, 'it', values)).not.toMatch(/[{}]|undefined|NaN/);
      }
    });
  });
  // `check-rulebook` plays the rulebooks that are data, whose fields cannot leave their bounds.
  const ofCode = [...builtIn.steps.values()].filter(({ book }) => !(book && compiledOf(book)));
  expect(ofCode.map(({ name }) => name).filter((name) => !taken.has(name))).toEqual([
    'campaign',
    'rulebook',
    'remove-rulebook',
    'save-question',
    'rename-question',
    'remove-question',
  ]);
});

test('undo restores each earlier state exactly, and redo each later one', () => {
  forAll(100, (generated) => {
    const campaign = newCampaign();
    const states = [structuredClone(campaign.state)];
    playInto(campaign, generated, ({ before, outcome }) => {
      if (!outcome?.entry) expect(campaign.state).toBe(before);
      else if (outcome.entry.kind === 'undo') states.pop();
      else states.push(structuredClone(outcome.state));
    });
    for (const state of states.slice(0, -1).reverse()) expect(campaign.undo().state).toEqual(state);
    expect(campaign.nextTo('undo')).toBeUndefined();
    for (const state of states.slice(1)) expect(campaign.redo().state).toEqual(state);
  });
});

test('a campaign that is reopened, even between steps, equals the live one', () => {
  const { folder } = scratchCli();
  const story = (campaign) => campaign.log().map(({ at: _, ...entry }) => entry);
  let files = 0;
  forAll(20, ({ seed, steps }) => {
    const file = join(folder, `${files++}.scarbook`);
    const live = newCampaign();
    for (let at = 0; at < steps.length; at += 8) {
      const sitting = { seed: seed + at, steps: steps.slice(at, at + 8) };
      playInto(live, sitting);
      playInto(openCampaign(file), sitting).close();
    }
    const reopened = openCampaign(file);
    expect(reopened.state).toEqual(live.state);
    expect(story(reopened)).toEqual(story(live));
    reopened.close();
  });
});
