import { Refusal } from '../language/refusal.ts';
import { REFUSALS } from './messages/refusals.ts';
import type { Rulebook } from './rulebook.ts';
import type { Character, State } from './state.ts';

/** The state with every sheet at its rulebook's version. A sheet whose rulebook is not loaded stays as it is. */
export function upgraded(state: State, rulebooks: readonly Rulebook[]): State {
  const characters = state.characters.map((character) => {
    const current = upgradeSheets(character, rulebooks);
    const lastSeen = character.lastSeen && upgradeSheets(character.lastSeen, rulebooks);
    return lastSeen === character.lastSeen ? current : { ...current, lastSeen };
  });
  return { ...state, characters };
}

function upgradeSheets<T extends Pick<Character, 'sheets' | 'stamps'>>(
  holder: T,
  rulebooks: readonly Rulebook[],
): T {
  let now = holder;
  for (const { name, version = 1, upgrade } of rulebooks) {
    const stamp = holder.stamps[name];
    let sheet = holder.sheets[name];
    if (!sheet || !stamp || stamp.version === version) continue;
    if (stamp.version > version || !upgrade) {
      throw new Refusal(REFUSALS.sheetVersion, { sheet: name, stored: stamp.version, version });
    }
    for (let from = stamp.version; from < version; from++) sheet = upgrade(structuredClone(sheet), from);
    now = {
      ...now,
      sheets: { ...now.sheets, [name]: sheet },
      stamps: { ...now.stamps, [name]: { ...stamp, version } },
    };
  }
  return now;
}
