/** Keeps the results for up to `most` texts, and then starts afresh: people type them, so there is no end to them. */
export function remembered<T>(most: number, work: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    let result = known.get(text);
    if (result === undefined) {
      result = work(text);
      if (known.size === most) known.clear();
      known.set(text, result);
    }
    return result;
  };
}
