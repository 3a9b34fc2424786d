import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playerViews } from '../../src/api/players/view.ts';
import { builtIn } from '../../src/built-in.ts';
import { same } from '../../src/engine/data.ts';
import { withoutSecrets } from '../../src/engine/state/tracked.ts';
import { Campaign, Refusal } from '../../src/index.ts';
import { anyCampaign, anyStep } from '../support/campaigns.ts';
import { anyTracking } from '../support/conditions.ts';

const HIDDEN = ['Lurker', 'Shade'];
/** What the GM does in plain sight even to someone who is away. */
const SHOWS_THE_RETIRED = ['reveal', 'return', 'remove', 'rename', 'copy', 'remove-sheet'];

const pick = fc.constantFrom;
const hidden = pick(...HIDDEN);
const SHEETS = {
  dcc: { hp: 6, level: 1 },
  trauma: { will: 0 },
  retirement: { luck: 8 },
  wounds: { PHY: 4, MEN: 4, SPI: 4, AST: 4 },
};
const personal = anyStep.filter((step) => step.who && !step.target && step.do !== 'turn-start');

/** A step that players must not notice. `RETIRED` stands for whoever is away when it falls. */
const secretStep = fc.oneof(
  {
    weight: 4,
    arbitrary: anyTracking(pick('Ada', 'Bo', 'Cyr', 'RETIRED'), ['cursed', 'marked'], { secret: true }),
  },
  anyTracking(pick(...HIDDEN, 'RETIRED'), ['poisoned', 'webbed']),
  fc.record({ do: pick('add'), name: hidden, npc: pick(true) }).map((step) => ({ ...step, ...SHEETS })),
  fc.tuple(personal, pick(...HIDDEN, 'RETIRED')).map(([step, who]) => ({ ...step, who })),
  fc
    .record({ do: pick('remove', 'copy'), who: hidden })
    .map((s) => (s.do === 'copy' ? { ...s, count: 2 } : s)),
  fc.record({ do: pick('note'), who: pick('Ada', 'Bo', 'Lurker'), notes: fc.string() }),
  fc.record({
    do: pick('terror'),
    side: pick('party', 'foes'),
    source: pick('dread', 'wight'),
    // A value of 0 would remove a source that the players know of.
    value: fc.integer({ min: 1, max: 20 }),
    known: pick(false),
  }),
  fc.record({ do: pick('shelve', 'kill'), who: pick('RETIRED') }),
  fc.record({ do: pick('join'), who: pick(...HIDDEN, 'RETIRED'), side: pick('ambush'), newSide: pick(true) }),
  fc.record({ do: pick('join'), who: hidden, side: pick('foes'), initiative: fc.nat(20) }),
  fc.record({
    do: pick('correct'),
    who: pick('RETIRED'),
    field: pick('retirement.score'),
    value: fc.nat(40),
    reason: pick('a plot'),
  }),
);

/** What one campaign keeps from its players around one public step. */
const secrets = fc.record({
  before: fc.array(secretStep, { maxLength: 2 }),
  takenBack: fc.boolean(),
  /** Whether the public step is also for a hidden NPC, or carries a secret of its own. */
  mixed: fc.boolean(),
  die: pick('d3', 'd8', 'd20'),
});

const twins = anyCampaign({ length: 50 }).chain(({ steps }) =>
  fc.tuple(...steps.map((step) => fc.tuple(fc.constant(step), secrets, secrets))),
);

/** One of two campaigns that are played side by side. */
class Twin {
  campaign = new Campaign(builtIn);
  #public = new Set();
  #salt;

  constructor(salt) {
    this.#salt = salt;
  }

  get retired() {
    return this.campaign.state.characters.filter(({ lastSeen }) => lastSeen).map(({ name }) => name);
  }

  /** Everything that any player could be sent. */
  get sent() {
    const seats = ['Ada', 'Bo', 'Cyr'].map((name) =>
      this.campaign.state.characters.filter((each) => each.name === name).map(({ id }) => id),
    );
    return JSON.stringify([null, ...seats].map(playerViews(this.campaign, 'en')));
  }

  /** Both twins roll the same for a character in play, and differently for the retired. */
  #dice(turn) {
    const [thrown, retired] = [new Map(), this.retired];
    const faces = ({ name, sides }) => {
      thrown.set(name, (thrown.get(name) ?? 0) + 1);
      const seed = [turn, name, thrown.get(name), retired.includes(name) && this.#salt].join();
      return (createHash('md5').update(seed).digest().readUInt16BE() % sides) + 1;
    };
    return { faces };
  }

  allows(step, turn) {
    try {
      // A step that changes nothing is not logged, so it could not be undone.
      return this.campaign.preview(step, this.#dice(turn)).steps.length > 0;
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
  }

  keepSecret(written, turn) {
    const step = written.who === 'RETIRED' ? { ...written, who: this.retired[0] ?? 'nobody' } : written;
    if (written.who === 'RETIRED' && SHOWS_THE_RETIRED.includes(step.do)) return false;
    return this.allows(step, turn) && Boolean(this.campaign.submit(step, this.#dice(turn)));
  }

  play(step, turn) {
    this.#public.add(this.campaign.submit(step, this.#dice(turn)).entry.seq);
  }

  /** Undoes back through the latest public step. */
  undo() {
    while (this.campaign.nextTo('undo')) if (this.#public.has(this.campaign.undo().entry.target)) return true;
    return false;
  }

  /** The public step as this twin plays it. */
  disguise(step, { mixed, die }) {
    if (step.do === 'retire') return { ...step, die, complications: [`a plot of ${this.#salt}`] };
    if (!mixed) return step;
    const lurker = this.campaign.state.characters.find(({ name }) => name === 'Lurker');
    const dread = { side: 'foes', source: 'dread', value: 9, known: false };
    if (step.do === 'encounter-start') return { ...step, terror: [...(step.terror ?? []), dread] };
    if (step.do === 'turn-order') return { ...step, order: ['Lurker', 'a trap', ...step.order] };
    if (step.do === 'turn-end' && lurker?.side) return { do: 'turn-start', who: 'Lurker' };
    if (['hit', 'damage', 'gain-trauma', 'kill'].includes(step.do) && lurker)
      return { ...step, who: ['Lurker', step.who].flat() };
    return step;
  }
}

/** Revealing two different fates is no secret any more. */
function revealsADifference(step, pair) {
  const sheetsOf = (twin, who) => {
    const { killed, shelved, side, sheets, ...rest } = twin.campaign.character(who);
    return [killed, shelved, side, sheets, withoutSecrets(rest)];
  };
  const named = [step.who].flat().filter((who) => pair[0].retired.includes(who));
  return (
    SHOWS_THE_RETIRED.includes(step.do) &&
    named.some((who) => !same(...pair.map((twin) => sheetsOf(twin, who))))
  );
}

test('two campaigns that differ only in secrets send every player the same data', () => {
  const seen = { secrets: 0, retiredSecrets: 0, conditions: 0, changes: 0 };
  const property = fc.property(twins, (script) => {
    const pair = [new Twin('one'), new Twin('other')];
    let sent = pair[0].sent;
    script.forEach(([step, ...kept], turn) => {
      pair.forEach((twin, side) => {
        for (const secret of kept[side].before.filter((each) => twin.keepSecret(each, turn))) {
          seen.secrets++;
          if (secret.who === 'RETIRED') seen.retiredSecrets++;
          if (secret.secret) seen.conditions++;
          // A view that does not change is not sent, so a secret step is not even heard as an event.
          expect(twin.sent, JSON.stringify(secret)).toBe(sent);
        }
        if (kept[side].takenBack && twin.keepSecret({ do: 'note', who: 'Ada', notes: 'no' }, turn))
          twin.campaign.undo();
      });

      const steps = pair.map((twin, side) => twin.disguise(step, kept[side]));
      if (step.do === 'undo' || step.do === 'redo') {
        for (const twin of pair) if (twin.undo() && step.do === 'redo') twin.campaign.redo();
      } else if (
        !revealsADifference(step, pair) &&
        pair.every((twin, side) => twin.allows(steps[side], turn))
      ) {
        pair.forEach((twin, side) => void twin.play(steps[side], turn));
      }

      if (pair[0].sent !== sent) seen.changes++;
      sent = pair[0].sent;
      expect(pair[1].sent, JSON.stringify(steps)).toBe(sent);
    });
  });
  fc.assert(property, { seed: 5, numRuns: Number(process.env.SCARBOOK_RUNS ?? 100), endOnFailure: true });
  expect(seen.secrets).toBeGreaterThan(1000);
  expect(seen.retiredSecrets).toBeGreaterThan(10);
  expect(seen.conditions).toBeGreaterThan(500);
  expect(seen.changes).toBeGreaterThan(1000);
});

test('a secret condition that ends in a run of like days does not break the run', () => {
  const [plain, cursed] = [[], [{ do: 'condition', who: 'Ada', name: 'cursed', days: 4, secret: true }]].map(
    (kept) => {
      const twin = new Twin('');
      const hurt = { do: 'add', name: 'Ada', trauma: { will: 1, points: 19 } };
      for (const step of [hurt, ...kept, { do: 'end-day', kind: 'rest', days: 7 }]) twin.play(step, 0);
      return twin.sent;
    },
  );
  expect(plain).toContain('as on each day since');
  expect(cursed).toBe(plain);
});
