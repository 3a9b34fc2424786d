import type { Data, TableView } from '../../api/api.ts';
import type { LabView } from '../../api/odds/api.ts';
import type { Secrets } from '../../api/questions/api.ts';
import { isRecord } from '../../engine/data.ts';
import { bare } from '../../language/loose.ts';
import { isCopyOf } from '../lab/cast.ts';
import { rulebooksUsed, wordsIn } from './link.ts';

/** Something in a question that the players have not been shown. */
export type Secret = {
  readonly name: string;
  readonly why: 'npc' | 'away' | 'field' | 'copy' | 'named';
};

/** Copies are numbered, and a question may count them in place of that. */
const stem = (name: string): string => bare(name).replace(/\d+$/, '');

/** A question holds copies, so its characters are known by their names. */
export function secretsIn(
  question: Data,
  table: TableView,
  { characters, rulebooks }: Secrets,
  lab: LabView,
): Secret[] {
  const readyMade = lab.questions.flatMap(({ question }) => [question.characters].flat()).filter(isRecord);
  // The copy of someone unhurt looks made up, so once they are renamed or removed the two cannot be told apart.
  const mayBeCopy = (written: Data): boolean =>
    Boolean(written.sheets ?? rulebooksUsed({ characters: [written] }, table.rulebooks)[0]) &&
    !readyMade.some((each) => isCopyOf(each, written));
  const listed = [question.characters, question.steps].flat().filter(isRecord);
  const sheets = listed.flatMap((written): Secret | [] => {
    const name = String(written.name ?? '');
    const namesakes = characters.filter((each) => stem(each.name) === stem(name));
    const why =
      namesakes.find((each) => each.why)?.why ??
      (rulebooksUsed({ characters: [written] }, rulebooks).length > 0 ? 'field' : undefined) ??
      (namesakes.length === 0 && mayBeCopy(written) ? 'copy' : undefined);
    return name && why ? { name, why } : [];
  });

  const tracked = table.characters.flatMap(({ conditions, counters }) => [...conditions, ...counters]);
  const hidden = [...tracked.filter(({ secret }) => secret), ...table.secrets].map(({ name }) => name);
  // A condition's name also ends the path by which it is asked about.
  const words = new Set(
    wordsIn(question)
      .flatMap((word) => [word, ...word.split('.')])
      .map(bare),
  );
  const named = [...new Set(hidden)].filter((name) => words.has(bare(name)));
  return [...sheets, ...named.map((name): Secret => ({ name, why: 'named' }))];
}
