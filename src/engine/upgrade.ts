import { Refusal } from '../language/refusal.ts';
import type { Data } from './data.ts';
import { REFUSALS } from './messages/refusals.ts';
import type { Rulebook } from './rulebook.ts';
import { fieldsOf } from './schema/form.ts';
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
  for (const book of rulebooks) {
    const { name, version = 1, upgrade } = book;
    const [stamp, stored] = [holder.stamps[name], holder.sheets[name]];
    if (!stored || !stamp) continue;
    if (stamp.version > version || (stamp.version < version && !upgrade)) {
      throw new Refusal(REFUSALS.sheetVersion, { sheet: name, stored: stamp.version, version });
    }
    let sheet = stored;
    for (let from = stamp.version; upgrade && from < version; from++)
      sheet = upgrade(structuredClone(sheet), from);
    sheet = withNewFields(sheet, book);
    if (sheet === stored) continue;
    now = {
      ...now,
      sheets: { ...now.sheets, [name]: sheet },
      stamps: { ...now.stamps, [name]: { ...stamp, version } },
    };
  }
  return now;
}

/** A field that has a default can be added to a rulebook without a new version. */
function withNewFields(sheet: Data, book: Rulebook): Data {
  const fields = fieldsOf(book.sheet);
  let now = sheet;
  for (const field in fields) {
    const fallback = fields[field]?.default;
    if (fallback !== undefined && !(field in sheet)) now = { ...now, [field]: fallback };
  }
  return now;
}
