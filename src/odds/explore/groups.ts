import type { CharacterId } from '../../engine/state/state.ts';
import { unlessTooLarge } from '../limits.ts';
import { Plans } from '../question/plans.ts';
import type { Cue, Question } from '../question/question.ts';
import { Chain } from './chain.ts';
import type { Outsiders } from './control-flow.ts';

/** Thrown out of a chain that turns out to need more characters. */
class Widen extends Error {
  ids: readonly CharacterId[] = [];
}

/** A chain, and what it took for granted about everyone outside it. */
interface Group {
  readonly chain: Chain;
  /** Outsiders who were trusted not to refuse a step. */
  readonly trusted: { readonly id: CharacterId; readonly cue: Cue }[];
  /** Outsiders who were struck by the same roll. */
  readonly alongside: Set<CharacterId>;
}

/**
 * Builds each chain from only the characters that it depends on. A chain trusts outsiders not to refuse the steps
 * that it shares with them, and their own chains are the proof. If no chain betrays that trust, then by induction
 * on the steps every one is right; a chain that is betrayed takes the outsider in.
 */
export class Groups {
  readonly #question: Question;
  readonly #plans: Plans;
  readonly #progress: ((states: number) => void) | undefined;
  readonly #groups: Group[] = [];
  /** Those who have too many states to be followed apart, and so are never trusted. */
  readonly #unbounded = new Set<CharacterId>();

  constructor(question: Question, progress?: (states: number) => void) {
    this.#question = question;
    this.#plans = new Plans(question);
    this.#progress = progress;
  }

  /** A chain of these characters, and of everyone who can affect them. */
  chainFor(ids: readonly CharacterId[]): Chain {
    let wanted = this.#holding(ids) ?? this.#add(ids);
    for (let index = 0; index < this.#groups.length; index++) {
      const group = this.#groups[index] as Group;
      const betrayers = group.trusted.filter(({ id, cue }) => this.#refuses(id, cue)).map(({ id }) => id);
      if (betrayers.length === 0) continue;
      this.#groups.splice(index, 1);
      const wider = [...group.chain.group, ...betrayers];
      if (group === wanted) wanted = this.#add(wider);
      else this.#addUnlessTooLarge(wider, group.chain.group);
      // The wider chain may refuse what the narrow one did not, so all who trusted it are asked again.
      index = -1;
    }
    return wanted.chain;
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
    const alongside = this.#groups.find((each) => each.chain === chain)?.alongside;
    return group.some((id) => chain.group.includes(id) || alongside?.has(id));
  }

  #holding(ids: readonly CharacterId[]): Group | undefined {
    return this.#groups.find(({ chain }) => ids.every((id) => chain.group.includes(id)));
  }

  #refuses(id: CharacterId, cue: Cue): boolean {
    const witness =
      this.#holding([id]) ?? (this.#unbounded.has(id) ? undefined : this.#addUnlessTooLarge([id], [id]));
    return witness?.chain.fates[this.#question.cues.indexOf(cue)]?.refusers.has(id) ?? true;
  }

  #addUnlessTooLarge(ids: readonly CharacterId[], witnessed: readonly CharacterId[]): Group | undefined {
    const group = unlessTooLarge(() => this.#add(ids));
    if (!group) for (const id of witnessed) this.#unbounded.add(id);
    return group;
  }

  #add(ids: readonly CharacterId[]): Group {
    const trusted: Group['trusted'] = [];
    const alongside = new Set<CharacterId>();
    const meet = (cue: Cue, outsiders: Outsiders): void => {
      if (outsiders.needed.length > 0) throw Object.assign(new Widen(), { ids: outsiders.needed });
      for (const id of outsiders.checked) trusted.push({ id, cue });
      for (const id of outsiders.alongside) alongside.add(id);
    };
    try {
      const chain = new Chain(this.#question, this.#plans, [...new Set(ids)], {
        meet,
        progress: this.#progress,
      });
      this.#groups.push({ chain, trusted, alongside });
      return this.#groups.at(-1) as Group;
    } catch (error) {
      if (error instanceof Widen) return this.#add([...ids, ...error.ids]);
      throw error;
    }
  }
}
