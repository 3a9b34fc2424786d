import type { Roll } from '../../dice/dice.ts';
import { endsCondition } from '../messages/conditions.ts';
import type { CharacterId } from '../state/state.ts';
import type { Catalog } from './catalog.ts';
import { type Clause, clause } from './explanation.ts';

/** What is told of one character on one day. */
type Part = Clause[];

interface Stretch {
  /** What each of its days says, but for the numbers. */
  readonly shape: string;
  readonly first: number;
  day: number;
  /** Its latest day, unless that is also its first. */
  last?: Part;
}

/** Of a run of days on which the same things happen to someone, with no die, keeps the first and the last. */
export class RepeatedDays {
  readonly #catalog: Catalog;
  readonly #kept = new Set<Part>();
  readonly #open = new Map<CharacterId | undefined, Stretch>();

  constructor(catalog: Catalog) {
    this.#catalog = catalog;
  }

  get clauses(): Clause[] {
    return [...this.#kept].flat();
  }

  /** Takes the clauses of one or more whole days, in order, and the dice that fell on them. */
  add(told: readonly Clause[], rolls: readonly Roll[]): this {
    // The end of a condition stands apart, or a secret one would show as a break in the run.
    const apart = ({ id }: Clause): boolean => endsCondition(id);
    for (const each of told.filter(apart)) this.#kept.add([each]);
    const clauses = told.filter((each) => !apart(each));
    const rolling = new Set(rolls.map(({ name }) => name));
    let part: Part = [];
    for (const [index, each] of clauses.entries()) {
      part.push(each);
      const next = clauses[index + 1];
      if (next && next.who === each.who && next.day === each.day) continue;
      this.#kept.add(part);
      if (!rolling.has(each.name)) this.#extend(part);
      part = [];
    }
    return this;
  }

  #extend(part: Part): void {
    const { who, name, day } = part[0] as Clause;
    if (day === undefined) return;

    const shape = part.map(({ text, standIn }) => `${text.replace(/\d+/g, '')} ${standIn}`).join();
    const stretch = this.#open.get(who);
    if (stretch?.shape !== shape || stretch.day !== day - 1) {
      this.#open.set(who, { shape, first: day, day });
      return;
    }
    if (stretch.last) {
      this.#kept.delete(stretch.last);
      const open = part.some((each) => each.open);
      const since = clause(this.#catalog, 'core.everyDay', { since: stretch.first });
      part.unshift({ ...since, who, name, day, ...(open && { open }) });
    }
    stretch.day = day;
    stretch.last = part;
  }
}
