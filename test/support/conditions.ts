import fc from 'fast-check';

const pick = fc.constantFrom;

/** Any step that puts on or takes off a condition or a counter with one of these names. What it puts on has `more`. */
export function anyTracking(who, names, more = {}) {
  const about = fc.record({ who, name: pick(...names) });
  const lengths = [
    {},
    { rounds: 1 },
    { rounds: 2 },
    { rounds: '1d3-1' },
    { hours: 3 },
    { hours: 30 },
    { days: '1d3' },
  ];
  const counts = [{ value: 2, max: 4 }, { change: 1 }, { change: '1d2' }, { change: '-1d2' }];
  const rest = pick(
    ...lengths.map((length) => ({ do: 'condition', ...length, ...more })),
    ...counts.map((count) => ({ do: 'counter', ...count, ...more })),
    { do: 'end-condition' },
    { do: 'remove-counter' },
  );
  return fc.tuple(about, rest).map((parts) => Object.assign({}, ...parts));
}

export const passingHours = pick(1, 2, 23).map((hours) => ({ do: 'pass-hours', hours }));
