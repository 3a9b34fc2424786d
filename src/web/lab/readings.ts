import type { Data } from '../../api/api.ts';
import type { LabField, LabView } from '../../api/odds/api.ts';
import { useDeclarations } from '../client/declarations.ts';
import { useTable } from '../client/table.ts';
import { capitalised, useText } from '../client/text.ts';
import { asData, asList } from '../forms/values.ts';
import type { WrittenCondition } from './draft.ts';
import { useEditor } from './editor.ts';
import { FORM } from './messages.ts';
import { ROUNDS, WINNER } from './phrase.ts';

/** A reading, with its heading in a list. Anyone has one that is of no `rulebook`. */
export type Readable = LabField & { readonly heading: string; readonly rulebook?: string };

/** What can be asked and tested: the rulebooks' readings, what the campaign or the question has named, and the run's. */
export function useReadings(): Readable[] {
  const say = useText();
  const { lab, draft, cast } = useEditor();
  const { step, label, rulebook } = useDeclarations();
  const { namesUsed } = useTable().table;
  const steps = [...draft.steps, ...draft.round].flatMap((each): Data[] => [each, asData(each.step)]);
  const tests = steps.flatMap((each) => asList<WrittenCondition>(each.if));
  const paths = [...draft.ask, ...draft.until, ...draft.count, ...tests].map(({ field, not }) =>
    String(field ?? asData(not).field),
  );
  const named = (list: keyof LabView['tracked'], id: string, holds: LabField['holds']): Readable[] => {
    const prefix = `${lab.tracked[list]}.`;
    const names = [
      ...namesUsed[list],
      ...steps.flatMap((each) => (step(String(each.do))?.name === id && each.name ? String(each.name) : [])),
      ...paths.filter((path) => path.startsWith(prefix)).map((path) => path.slice(prefix.length)),
    ];
    // Of two spellings, the one that the question asks must stay among the options.
    const spellings = new Map(names.map((name) => [name.toLowerCase(), name]));
    const heading = label('core', list);
    return [...spellings.values()].map((name) => ({
      path: prefix + name,
      label: capitalised(name),
      holds,
      heading,
    }));
  };
  const heading = say(FORM.wholeRun);
  return [
    { path: WINNER, label: label('core', WINNER), holds: 'word', values: cast.sides, heading },
    { path: ROUNDS, label: say(FORM.howManyRounds), holds: 'number', heading },
    ...lab.readings.map((reading) => {
      const book = reading.path.includes('.') ? rulebook(ownerOf(reading.path)) : undefined;
      return { ...reading, heading: book?.title ?? say(FORM.common), rulebook: book?.name };
    }),
    ...named('conditions', 'core.condition', 'flag'),
    ...named('counters', 'core.counter', 'number'),
  ];
}

export function ownerOf(path: string): string {
  return path.split('.')[0] ?? '';
}
