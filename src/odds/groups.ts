import type { CharacterId } from '../engine/state.ts';
import { Chain, type Survey } from './chain.ts';
import { TooLarge } from './limits.ts';
import { Plans } from './plans.ts';
import type { Cue, Question } from './question.ts';

/** States that may be spent on learning that one outsider never refuses a step. */
const MOST_PROBED = 200_000;

/** Thrown out of a chain that turns out to need more characters. */
class Widen extends Error {
  ids: readonly CharacterId[] = [];
}

/** Builds each chain from only the characters that it depends on, so that the others cost nothing. */
export class Groups {
  readonly chains: Chain[] = [];
  readonly #question: Question;
  readonly #plans: Plans;
  readonly #progress: Survey['progress'];
  readonly #probes = new Map<CharacterId, Chain | undefined>();
  readonly #alongside = new Map<Chain, Set<CharacterId>>();

  constructor(question: Question, progress: Survey['progress']) {
    this.#question = question;
    this.#plans = new Plans(question);
    this.#progress = progress;
  }

  /** A chain of these characters, and of everyone who can affect them. */
  chainFor(ids: readonly CharacterId[]): Chain {
    const known = this.chains.find(({ group }) => ids.every((id) => group.includes(id)));
    if (known) return known;

    const alongside = new Set<CharacterId>();
    const doubts: Survey['doubts'] = (cue, outsiders) => {
      const more = [...outsiders.needed, ...outsiders.checked.filter((id) => this.#mayRefuse(id, cue))];
      if (more.length > 0) throw Object.assign(new Widen(), { ids: more });
      for (const id of outsiders.alongside) alongside.add(id);
      return false;
    };
    try {
      const chain = new Chain(this.#question, this.#plans, [...new Set(ids)], {
        doubts,
        progress: this.#progress,
      });
      this.chains.push(chain);
      this.#alongside.set(chain, alongside);
      return chain;
    } catch (error) {
      if (error instanceof Widen) return this.chainFor([...ids, ...error.ids]);
      throw error;
    }
  }

  /** Chains for these characters that share no character and no roll, and so run independently. */
  independentChains(ids: readonly CharacterId[]): Chain[] {
    let chains: Chain[] = [];
    for (const id of ids) {
      if (chains.some(({ group }) => group.includes(id))) continue;
      let chain = this.chainFor([id]);
      for (;;) {
        const tied = chains.filter((other) => this.#tied(chain, other));
        if (tied.length === 0) break;
        chains = chains.filter((other) => !tied.includes(other));
        chain = this.chainFor([chain, ...tied].flatMap(({ group }) => group));
      }
      chains.push(chain);
    }
    return chains;
  }

  #tied(chain: Chain, { group }: Chain): boolean {
    return group.some((id) => chain.group.includes(id) || this.#alongside.get(chain)?.has(id));
  }

  /**
   * Follows one character alone, with every step that someone else could stop both taken and skipped.
   * That reaches every state that they can really be in, so if none refuses the step, they never do.
   */
  #mayRefuse(id: CharacterId, cue: Cue): boolean {
    const { cues } = this.#question;
    if (!this.#probes.has(id)) {
      const doubts: Survey['doubts'] = (_, { needed, checked }) => needed.length + checked.length > 0;
      // Which given faces would be theirs is not known, so all of their dice fall every way.
      const open = cues.map((each) => ({ ...each, step: { ...each.step, dice: undefined } }));
      const question = { ...this.#question, cues: open };
      try {
        this.#probes.set(
          id,
          new Chain(question, new Plans(question), [id], { doubts, mostStates: MOST_PROBED }),
        );
      } catch (error) {
        if (!(error instanceof TooLarge)) throw error;
        this.#probes.set(id, undefined);
      }
    }
    const probe = this.#probes.get(id);
    return !probe || probe.fates[cues.indexOf(cue)]?.reason !== undefined;
  }
}
