import type * as z from 'zod';
import { type Data, isRecord, mapValues, withValueAt } from '../engine/data.ts';
import { outOfPlace, type Step, type StepKind } from '../engine/plan/step.ts';
import type { Rulebook } from '../engine/rulebook/definition.ts';
import type { Rules } from '../engine/rules.ts';
import { read } from '../engine/schema/read.ts';
import { changesTo, settingsOf } from '../engine/state/settings.ts';
import { standingOf } from '../engine/state/standing.ts';
import { EMPTY_STATE, type State } from '../engine/state/state.ts';
import { Refusal, unlessRefused } from '../language/refusal.ts';
import { differences } from './difference.ts';
import { REFUSALS } from './messages.ts';
import type { Sampler } from './samples.ts';
import type { StepSupplies } from './test-campaign.ts';

const NAMES = ['Ada', 'Bo'];
const MOST_TRIES = 300;
/** Exploding dice must stop some time. */
const LONGEST_STREAK = 20;
/** The engine's steps that reach a rulebook's moments, or change what it is told. */
const SHARED = [
  ...['end-day', 'core.pass-hours', 'between-sessions', 'kill', 'revive', 'shelve', 'unshelve', 'copy'],
  ...['encounter-start', 'encounter-kind', 'encounter-end', 'join', 'leave'],
  ...['turn-start', 'turn-end', 'phase-end', 'round-start'],
];
/** These stop most other steps, so they come seldom. */
const RARE = ['kill', 'shelve', 'copy', 'leave'];

/** One random campaign. */
interface RandomCampaign {
  readonly opening: readonly Step[];
  next(state: State): Step;
  /** A step of any kind, whatever this campaign leaves out. */
  any(state: State): Step;
  supplies(): StepSupplies;
}

/** Makes up campaigns from a rulebook's declarations. */
export class CampaignGenerator {
  readonly #rules: Rules;
  readonly #book: Rulebook;
  readonly #sampler: Sampler;
  readonly #examples: readonly Step[];
  readonly #setups: Data[] = [];

  constructor(rules: Rules, book: Rulebook, sampler: Sampler, examples: readonly Step[]) {
    this.#examples = examples;
    this.#rules = rules;
    this.#book = book;
    this.#sampler = sampler;
    const settings = rules.rulebooks.flatMap((each) => Object.entries(settingsOf(each, EMPTY_STATE.scene)));
    const lists = settings.filter(
      ([, list]) => Array.isArray(list) && list.length > 0 && list.every(isRecord),
    );
    sampler.lists = mapValues(Object.fromEntries(lists), (list) =>
      (list as Data[]).map(({ name }) => String(name)),
    );
  }

  campaign(): RandomCampaign {
    const sampler = this.#sampler;
    const { rulebooks, links, steps } = this.#rules;
    const book = this.#book;
    const others = rulebooks.filter((each) => each !== book);
    // Only another rulebook's step leads to these moments.
    const isRescued = Boolean(book.moments?.recovery ?? book.moments?.saving);
    const alongside = sampler.oneIn(isRescued ? 2 : 4) ? others : [];
    const sheets = (): Data => ({
      ...Object.fromEntries(alongside.map((each) => [each.name, this.#valid(each.setup ?? each.sheet)])),
      [book.name]: this.#setup(),
    });
    const switched = links.filter(({ always }) => !always);
    const settings = {
      ...(sampler.oneIn(2) && { [book.name]: this.#valid(changesTo(book)) }),
      ...(sampler.oneIn(2) && { links: Object.fromEntries(switched.map(({ name }) => [name, true])) }),
    };
    const hasOthers = Object.values({ ...book.moments })
      .concat(Object.values(book.actions))
      .some((each) => each?.others);
    const cast = NAMES.slice(0, hasOthers || sampler.oneIn(4) ? 2 : 1);
    sampler.characters = cast;

    // Each campaign leaves out some steps, so that the rest can pile up and reach far corners.
    const kinds = [...steps.values()];
    const some = (list: StepKind[], oneIn: number): StepKind[] => list.filter(() => !sampler.oneIn(oneIn));
    const allOwn = kinds.filter((kind) => kind.book?.name === book.name);
    const allShared = kinds.filter(({ id }) => SHARED.includes(id));
    const days = kinds.filter(({ id }) => id === 'end-day');
    const [own, shared] = [some(allOwn, 4), some(allShared, 3)];
    const foreign = kinds.filter((kind) => alongside.some(({ name }) => name === kind.book?.name));
    const pools = [own, own, own, shared, shared, foreign].filter((pool) => pool.length > 0);
    const rescues = foreign.filter(({ book, name }) => {
      const action = book?.actions[name];
      return isRescued && (action?.decidesDeath || action?.saves);
    });
    let last: Step | undefined;
    return {
      opening: [
        { do: 'settings', ...settings },
        ...cast.map((name, index) => ({ do: 'add', name, ...(index > 0 && { npc: true }), ...sheets() })),
      ],
      next: (state) => {
        // Little can happen to the dead.
        const dead = state.characters.find((each) => standingOf(each, state.scene, rulebooks).dead);
        if (dead && sampler.oneIn(4)) return { do: 'revive', who: dead.name };
        if (rescues.length > 0 && sampler.oneIn(dead ? 3 : 10)) return this.#among([rescues], state, cast);
        if (!last || !sampler.oneIn(4)) last = this.#among(pools, state, cast);
        return last;
      },
      any: (state) => this.#among([allOwn, allOwn, allShared, days], state, cast),
      supplies: this.#supplies(),
    };
  }

  /** Fair dice, or a campaign in which they mostly fall at one end. Any choice may get any answer. */
  #supplies(): RandomCampaign['supplies'] {
    const sampler = this.#sampler;
    const bias = sampler.pick(['fair', 'fair', 'low', 'high', 'ends']);
    return () => {
      let thrown = 0;
      const fair = bias === 'fair' || sampler.oneIn(5);
      return {
        faces({ sides }) {
          if (fair || ++thrown > LONGEST_STREAK) return sampler.between(1, sides);
          return bias === 'low' || (bias === 'ends' && sampler.oneIn(2)) ? 1 : sides;
        },
        chooser: ({ options }) => sampler.pick(options).option,
      };
    };
  }

  #among(pools: readonly StepKind[][], state: State, cast: readonly string[]): Step {
    const sampler = this.#sampler;
    const fitting = (sampler.pick(pools) ?? []).filter(
      (kind) => !outOfPlace(kind, state.scene) && (!RARE.includes(kind.id) || sampler.oneIn(4)),
    );
    return fitting.length > 0 ? this.#step(sampler.pick(fitting), state, cast) : { do: 'between-sessions' };
  }

  #step(kind: StepKind, state: State, cast: readonly string[]): Step {
    // A shared step takes only the fields of the rulebooks that this campaign plays.
    const rules = this.#rules.forCampaign(state);
    const { id, who, fields, book } = rules.steps.get(kind.id) ?? kind;
    const sampler = this.#sampler;
    const named = who === 'one' || who === 'some' || (who !== 'none' && !sampler.oneIn(4));
    const { each, sides, foe, days, count, ...plain } = fields;
    const { do: known, who: _, ...example }: Data = this.#examples.find((each) => each.do === id) ?? {};
    const copies = known !== undefined && sampler.oneIn(4);
    return {
      do: rules.nameOf(kind),
      ...(named && { who: sampler.pick(cast) }),
      ...(copies ? example : sampler.fields(book ? fields : plain)),
      ...(id === 'end-day' && sampler.oneIn(4) && { days: sampler.between(2, 6) }),
      ...(id === 'copy' && { count: 1 }),
    };
  }

  /** Often an earlier one, or that with one value changed: sheets with one key are found among similar sheets. */
  #setup(): Data {
    const { name, sheet, setup = sheet } = this.#book;
    const sampler = this.#sampler;
    const earlier = this.#setups.length > 0 && !sampler.oneIn(3) ? sampler.pick(this.#setups) : undefined;
    if (earlier && sampler.oneIn(2)) return earlier;
    const fresh = this.#valid(setup, (written) => {
      if (!earlier) return written;
      const { path, values } = sampler.pick(differences(earlier, written)) ?? { path: '', values: [] };
      return path ? (withValueAt(earlier, path.split('.'), values[1]) as Data) : earlier;
    });
    const chosen = fresh ?? this.#setups[0];
    if (!chosen) throw new Refusal(REFUSALS.noSheet, { name });
    this.#setups.push(chosen);
    return chosen;
  }

  #valid(schema: z.ZodType, adapt = (written: Data): Data => written): Data | undefined {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const written = adapt(this.#sampler.written(schema) as Data);
      if (unlessRefused(() => read(schema, written, '')) !== undefined) return written;
    }
    return undefined;
  }
}
