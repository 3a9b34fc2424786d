/** Takes minutes to simulate, and has too many states to solve. */
export const LONG = {
  characters: [{ name: 'Ivo', retirement: { luck: 10 } }],
  repeat: { steps: [{ do: 'saved', who: 'Ivo' }], until: [{ who: 'Ivo', field: 'dead', is: true }] },
  ask: [{ who: 'Ivo', field: 'retirement.trauma' }],
};
