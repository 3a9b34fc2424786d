/** Functions that answer differently each time, by the name of the object that holds them. */
export type Sources = Readonly<Record<string, readonly [holder: object, ...functions: string[]]>>;

const EVERYWHERE: Sources = {
  Math: [Math, 'random'],
  Date: [Date, 'now'],
  performance: [performance, 'now'],
  crypto: [crypto, 'getRandomValues', 'randomUUID'],
};

/** The functions are global, and so is the record of their use. */
let latestCall: string | undefined;

/** The latest of them to be called since this was last asked, if any was. */
export function takeLatestCall(): string | undefined {
  const call = latestCall;
  latestCall = undefined;
  return call;
}

/** Runs `work` with a spy on every source. The sources answer as ever, and are put back afterwards. */
export function withSpies<T>(more: Sources, work: () => T): T {
  const restore: (() => void)[] = [];
  const spy = (holder: object, name: string, handler: ProxyHandler<() => unknown>): void => {
    const own = Object.getOwnPropertyDescriptor(holder, name);
    const value = new Proxy(Reflect.get(holder, name), handler);
    Object.defineProperty(holder, name, { value, configurable: true, writable: true });
    restore.push(() =>
      own ? Object.defineProperty(holder, name, own) : Reflect.deleteProperty(holder, name),
    );
  };
  const calls = (source: string): ProxyHandler<() => unknown> => ({
    apply(target, self, args) {
      latestCall = source;
      return Reflect.apply(target, self, args);
    },
  });

  try {
    for (const [label, [holder, ...names]] of Object.entries({ ...EVERYWHERE, ...more })) {
      // A page on plain HTTP has no `crypto.randomUUID`.
      for (const name of names.filter((each) => each in holder))
        spy(holder, name, calls(`${label}.${name}()`));
    }
    spy(globalThis, 'Date', {
      ...calls('Date()'),
      construct(target, args, newTarget) {
        if (args.length === 0) latestCall = 'new Date()';
        return Reflect.construct(target, args, newTarget);
      },
    });
    return work();
  } finally {
    for (const undo of restore.reverse()) undo();
  }
}

const COMMENTS_AND_STRINGS = /\/\/.*|\/\*[\s\S]*?\*\/|(['"`])(?:\\.|(?!\1)[^\\\n])*\1/g;
const IN_SOURCE = /\bMath\.random\b|\bDate\.now\b|\bnew Date\(\)/;

/** Finds a call in a module's text, where it may lie on a path that no campaign took. */
export function callInSource(source: string): { source: string; line: number } | undefined {
  const lines = source.replace(COMMENTS_AND_STRINGS, (text) => text.replace(/.+/g, '')).split('\n');
  const index = lines.findIndex((line) => IN_SOURCE.test(line));
  const [found] = IN_SOURCE.exec(lines[index] ?? '') ?? [];
  return found === undefined ? undefined : { source: found, line: index + 1 };
}
