/** So many requests at once, and so many a second from then on. */
export interface Allowance {
  readonly burst: number;
  readonly perSecond: number;
}

/** Past this many callers, the one who has been quiet longest is forgotten. */
const MOST_CALLERS = 10_000;

/** A token bucket for each caller, so that nobody can spend another's allowance. */
export class RateLimit {
  readonly #allowance: Allowance;
  /** In the order that they last called. */
  readonly #buckets = new Map<string, { tokens: number; at: number }>();

  constructor(allowance: Allowance) {
    this.#allowance = allowance;
  }

  allows(caller: string, now: number = performance.now()): boolean {
    const { burst, perSecond } = this.#allowance;
    const last = this.#buckets.get(caller) ?? { tokens: burst, at: now };
    const tokens = Math.min(burst, last.tokens + ((now - last.at) / 1000) * perSecond);
    const allowed = tokens >= 1;
    this.#buckets.delete(caller);
    this.#buckets.set(caller, { tokens: allowed ? tokens - 1 : tokens, at: now });
    if (this.#buckets.size > MOST_CALLERS) this.#buckets.delete(this.#buckets.keys().next().value as string);
    return allowed;
  }
}
