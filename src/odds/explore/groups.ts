import type { CharacterId } from '../../engine/state/state.ts';
import { unlessTooLarge } from '../limits.ts';
import { PlanCache } from '../question/plan-cache.ts';
import type { Question } from '../question/types.ts';
import { Chain } from './chain.ts';
import type { Dependencies } from './control-flow.ts';

/** Thrown out of a chain that turns out to need more characters. */
class GroupTooSmall extends Error {
  required: readonly CharacterId[] = [];
}

/** A chain, and what it assumes about the characters outside it. */
interface Group {
  readonly chain: Chain;
  /** Those who are assumed not to refuse a step. */
  readonly assumed: { readonly id: CharacterId; readonly step: number }[];
  readonly sharingRoll: Set<CharacterId>;
}

/**
 * Builds each chain from only the characters that it depends on. A chain assumes that others do not refuse the steps
 * that it shares with them, and their own chains are the proof. If every assumption holds, then by induction on the
 * steps every chain is right; a chain whose assumption fails is built again with that character in it.
 */
export class Groups {
  readonly #question: Question;
  readonly #plans: PlanCache;
  readonly #progress: ((states: number) => void) | undefined;
  readonly #groups: Group[] = [];
  /** Those who have too many states to be followed apart, so that nothing can be proved of them. */
  readonly #unbounded = new Set<CharacterId>();

  constructor(question: Question, progress?: (states: number) => void) {
    this.#question = question;
    this.#plans = new PlanCache(question);
    this.#progress = progress;
  }

  /** A chain of these characters, and of everyone who can affect them. */
  chainFor(ids: readonly CharacterId[]): Chain {
    let wanted = this.#holding(ids) ?? this.#add(ids);
    for (let index = 0; index < this.#groups.length; index++) {
      const group = this.#groups[index] as Group;
      const refusers = group.assumed.filter(({ id, step }) => this.#refuses(id, step)).map(({ id }) => id);
      if (refusers.length === 0) continue;
      this.#groups.splice(index, 1);
      const wider = [...group.chain.group, ...refusers];
      if (group === wanted) wanted = this.#add(wider);
      else this.#addUnlessTooLarge(wider, group.chain.group);
      // The wider chain may refuse what the narrow one did not, so every assumption is tested again.
      index = -1;
    }
    return wanted.chain;
  }

  /** Chains that share no character and no roll, and so run independently. Each of the lists is whole in one of them. */
  independentChains(lists: readonly (readonly CharacterId[])[]): Chain[] {
    let chains: Chain[] = [];
    for (const ids of lists) {
      if (chains.some(({ group }) => ids.every((id) => group.includes(id)))) continue;
      let chain = this.chainFor(ids);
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
    const sharingRoll = this.#groups.find((each) => each.chain === chain)?.sharingRoll;
    return group.some((id) => chain.group.includes(id) || sharingRoll?.has(id));
  }

  #holding(ids: readonly CharacterId[]): Group | undefined {
    return this.#groups.find(({ chain }) => ids.every((id) => chain.group.includes(id)));
  }

  #refuses(id: CharacterId, step: number): boolean {
    const own =
      this.#holding([id]) ?? (this.#unbounded.has(id) ? undefined : this.#addUnlessTooLarge([id], [id]));
    return own?.chain.refusals[step]?.by.has(id) ?? true;
  }

  #addUnlessTooLarge(ids: readonly CharacterId[], toProve: readonly CharacterId[]): Group | undefined {
    const group = unlessTooLarge(() => this.#add(ids));
    if (!group) for (const id of toProve) this.#unbounded.add(id);
    return group;
  }

  #add(ids: readonly CharacterId[]): Group {
    const assumed: Group['assumed'] = [];
    const sharingRoll = new Set<CharacterId>();
    const depend = (step: number, on: Dependencies): void => {
      if (on.required.length > 0) throw Object.assign(new GroupTooSmall(), { required: on.required });
      for (const id of on.mayRefuse) assumed.push({ id, step });
      for (const id of on.sharingRoll) sharingRoll.add(id);
    };
    try {
      const scope = { question: this.#question, plans: this.#plans, depend };
      this.#groups.push({ chain: new Chain([...new Set(ids)], scope, this.#progress), assumed, sharingRoll });
      return this.#groups.at(-1) as Group;
    } catch (error) {
      if (error instanceof GroupTooSmall) return this.#add([...ids, ...error.required]);
      throw error;
    }
  }
}
