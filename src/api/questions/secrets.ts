import type { Campaign } from '../../campaign/campaign.ts';
import type { Rulebook } from '../../engine/rulebook/definition.ts';
import { isKnown } from '../../engine/state/standing.ts';
import type { Character } from '../../engine/state/state.ts';
import { readAll, sheetsOf } from '../../engine/state/status.ts';
import type { Secrets } from './api.ts';

function closedReadings({ status, details }: Rulebook): Rulebook['status'] {
  const all = Object.entries({ ...status, ...details });
  return Object.fromEntries(all.filter(([, { open }]) => !open)) as Rulebook['status'];
}

const isFilled = (value: unknown): boolean =>
  typeof value === 'object' && value !== null && Object.keys(value).length > 0;

export function secretsOf({ state, rules }: Campaign): Secrets {
  // Our own rulebooks also leave out numbers that a card has no use for. Their secrets are records.
  const hasRecord = (character: Character): boolean =>
    sheetsOf(character, state.scene, rules.rulebooks).some((open) =>
      Object.values(readAll(closedReadings(open.book), open)).some(isFilled),
    );
  const why = (each: Character): Secrets['characters'][number]['why'] =>
    !isKnown(each) ? 'npc' : each.lastSeen ? 'away' : hasRecord(each) ? 'field' : undefined;
  return {
    characters: state.characters.map((each) => ({ name: each.name, why: why(each) })),
    rulebooks: rules.rulebooks
      .filter((book) => rules.isAdded(book) && isFilled(closedReadings(book)))
      .map(({ name }) => name),
  };
}
