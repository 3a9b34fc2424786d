import { seededFaces } from '../../src/dice/random.ts';

/** Random rulebooks that compile, and questions about them. Their fields are small, so that no field need be dropped to answer. */
export function randomCase(seed) {
  const faces = seededFaces(seed);
  const die = (sides) => faces({ sides, purpose: '' });
  const pick = (list) => list[list.length === 1 ? 0 : die(list.length) - 1];
  const any = (...makers) => pick(makers)();
  const some = (most, make) => Array.from({ length: most === 1 ? 1 : die(most) }, make);
  const NUMBERS = ['a', 'b', 'c', 'e', 'f'];
  let named = 0;

  const number = (names) =>
    any(
      () => String(die(3)),
      () => pick([...NUMBERS, ...names, ...names]),
      () => `${pick([...NUMBERS, ...names, 'cost'])} ${pick(['+', '-', '*', '/'])} ${die(2)}`,
      () => pick(['count(scars)', 'twice', 'if(mark, 1, 2)']),
    );
  const holds = (names) =>
    any(
      () => `${number(names)} ${pick(['<', '>=', '=', '<>'])} ${number(names)}`,
      () => `${pick([...NUMBERS, ...names])} > 1`,
      () => pick(['mark', 'not mark', "mood = 'calm'", "'cut' in scars", 'not self.dead', 'self.unable']),
    );
  const target = (names) =>
    `${pick([...NUMBERS, ...names.filter((name) => name.startsWith('v'))])} ${pick(['=', '+=', '-='])}`;

  const block = (outer, depth, affects) => {
    const names = [...outer];
    const fresh = () => `v${named++}`;
    const naming = (make) => {
      const name = fresh();
      const made = make(name);
      names.push(name);
      return made;
    };
    const inner = () => block(names, depth + 1, affects);
    const plain = [
      () => ({ set: `${target(names)} ${number(names)}` }),
      () => ({ set: pick([`mark = ${holds(names)}`, "mood = 'wild'", "scars -= 'cut'"]) }),
      () => naming((name) => ({ let: `${name} = ${number(names)}` })),
      () => ({ roll: `${target(names)} ${pick(['d2', '1d3', `d{min(3, ${number(names)})}`])}` }),
      () => naming((name) => ({ roll: `${name} = d3` })),
      () => ({ table: 'scars += wounds', plus: number(names) }),
      () => ({ say: `has {${number(names)}}` }),
    ];
    const nested = [
      () => ({
        if: holds(names),
        // biome-ignore lint/suspicious/noThenProperty: it is the format's word
        then: inner(),
        else: any(
          inner,
          () => [],
          () => [{ stop: true }],
        ),
      }),
      () => ({
        test: pick(['d4', '2d2']),
        [pick(['atLeast', 'atMost'])]: number(names),
        pass: inner(),
        fail: inner(),
      }),
      () => {
        const pool = fresh();
        return [
          { pool: `${pool} = {min(2, ${number(names)})}d2` },
          { set: `${target(names)} count(${pool}, 2)` },
        ];
      },
      () => {
        const ask = fresh();
        return [
          { ask, question: 'Well?', default: holds(names) },
          { set: `${target(names)} if(${ask}, 1, 2)` },
        ];
      },
      () => ({ run: 'strain', with: { load: number(names) } }),
      ...(affects ? [() => ({ affect: true, with: { shock: `min(2, ${number(names)})` } })] : []),
    ];
    return some(depth === 0 ? 3 : 2, () =>
      any(...plain, ...(depth < 1 ? [...nested, ...nested] : [])),
    ).flat();
  };

  const step = (witnessed) => ({
    takes: { points: 'amount' },
    ...(die(3) === 1 && { only: pick(['living', 'able']) }),
    ...(die(4) === 1 && { refuse: [{ if: `${pick(NUMBERS)} = 0`, say: 'No.' }] }),
    do: [...block(['points'], 0, witnessed), ...(witnessed ? [{ affect: true, with: { shock: 1 } }] : [])],
    ...(witnessed && { others: { who: 'witnesses', do: block(['shock'], 1) } }),
  });
  const small = { type: 'number', max: 3, start: 2 };
  const definition = {
    name: 'random',
    sheet: {
      a: small,
      b: { ...small, min: -1 },
      c: small,
      e: { ...small, max: pick([3, 'min(3, a + 1)', 'cost + 1']) },
      f: small,
      mark: 'condition',
      mood: { type: 'word', options: ['calm', 'wild'] },
      scars: { type: 'list', max: 2 },
    },
    settings: { cost: { type: 'number', start: 2 } },
    tables: { wounds: { rows: ['cut', 'burn'] } },
    readings: { twice: `${pick(NUMBERS)} * 2` },
    is: any(
      () => ({}),
      () => ({ dead: 'a = 0' }),
      () => ({ unable: 'c = 3' }),
    ),
    routines: { strain: block(['load'], 1) },
    steps: { one: step(false), two: step(die(3) === 1), idle: step(false) },
    moments: { sessionEnd: { do: block([], 1) } },
  };

  const who = () => pick(['Ada', 'Ada', 'Ada', 'Bo']);
  const subject = () => ({
    who: who(),
    field: `random.${pick([...NUMBERS, 'twice', 'mark', 'mood', 'scars', 'scars.cut'])}`,
  });
  const taken = () => ({
    ...(die(5) === 1
      ? { do: 'between-sessions' }
      : { do: pick(['one', 'two']), who: who(), points: pick([1, 'd2']) }),
    ...(die(6) === 1 && { if: [{ who: 'Ada', field: `random.${pick(NUMBERS)}`, atLeast: 2 }] }),
  });
  const choice = /"ask":"(v\d+)"/.exec(JSON.stringify(definition.steps))?.[1];
  const question = {
    characters: ['Ada', 'Bo'].map((name) => ({ name, random: { a: die(3) } })),
    steps: [
      ...some(2, taken),
      ...(die(5) === 1 ? [{ do: 'one', who: 'Ada', points: 1, dice: [die(2)] }] : []),
    ],
    ...(die(3) === 1 && {
      repeat: {
        steps: [taken()],
        rounds: 2,
        until: [{ who: 'Ada', field: `random.${pick(NUMBERS)}`, atMost: 0 }],
      },
    }),
    ...(choice &&
      die(2) === 1 && { policy: [{ choice, answer: true, if: [{ field: 'random.f', atLeast: 2 }] }] }),
    ask: some(2, subject),
  };
  return { definition, question };
}
