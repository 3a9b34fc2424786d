/** Finds the row of the forms that a refusal is about. */
import type { OddsFault } from '../../api/odds/api.ts';
import { match } from '../../language/loose.ts';
import type { Path } from '../../language/refusal.ts';
import type { FormatText } from '../client/text.ts';
import type { QuestionDraft, WrittenAxis } from './draft.ts';
import { FORM, PARTS } from './messages.ts';
import { stepOf } from './step-axes.ts';

export type Part = Exclude<keyof typeof PARTS, 'fight'>;

export interface PlacedFault {
  readonly message: string;
  readonly part?: Part;
  readonly row?: number;
  /** The key in that row. */
  readonly key?: string;
  /** The heading and the row, in words. */
  readonly place?: string;
}

export function headingOf(part: Part, { fight }: QuestionDraft, say: FormatText): string {
  return say(PARTS[part === 'round' && fight ? 'fight' : part]);
}

const isAt = (path: Path, start: Path): boolean =>
  start.every((part, depth) => match(String(path[depth]), [String(part)]));

/** A path in the script as a path in the draft. */
function inDraft(path: Path): Path {
  const [first, second, ...rest] = path;
  if (!match(String(first), ['repeat', 'fight'])) return path;
  if (typeof second !== 'string') return ['round', ...path.slice(1)];
  return [match(second, ['until', 'count', 'rounds']) ?? 'round', ...rest];
}

/** Where the values of an axis are put. Those for sheets come after the question's own starts. */
function placeOf(axis: WrittenAxis, { characters, start, vary }: QuestionDraft): Path {
  const { setting, who, field = '' } = axis;
  const onSheets = vary.filter((each) => each.who !== undefined && each.field !== 'count');
  if (setting !== undefined) return ['settings', ...String(setting).split('.').slice(0, 2)];
  if (onSheets.includes(axis)) return ['start', start.length + onSheets.indexOf(axis)];
  if (who !== undefined) return ['characters', characters.findIndex(({ name }) => name === who), 'count'];
  const step = stepOf(axis);
  return step ? [...step, ...String(field).split('.').slice(-1)] : ['rounds'];
}

function rowOf(written: Path, draft: QuestionDraft): Pick<PlacedFault, 'part' | 'row' | 'key'> {
  const path = inDraft(written);
  const [first, second, third] = path;
  const axis = draft.vary.findIndex((each) =>
    [path, [...path.slice(0, 2), ...path.slice(-1)]].some((way) => isAt(way, placeOf(each, draft))),
  );
  if (axis >= 0)
    return { part: 'vary', row: axis, key: ['who', 'field'].includes(String(third)) ? '' : 'values' };
  const part = match(String(first), Object.keys(PARTS) as Part[]);
  const setting = draft.settings.findIndex((each) => isAt(path, ['settings', ...each.setting.split('.')]));
  if (setting >= 0) return { part, row: setting };
  return typeof second === 'number' ? { part, row: second, key: String(third) } : { part };
}

export function placed(
  fault: OddsFault | undefined,
  draft: QuestionDraft | undefined,
  say: FormatText,
): PlacedFault | undefined {
  if (!draft || !fault?.inForms || fault.tooLarge) return undefined;
  const { message, path } = fault.inForms;
  const { part, row, key } = rowOf(path, draft);
  const list = part && headingOf(part, draft, say);
  const place = list && row !== undefined ? say(FORM.row, { list, number: row + 1 }) : list;
  return { message, part, row, key, place };
}

/** The fault as the answer's side shows it, where the row is not in sight. */
export function told(fault: OddsFault | undefined, inForms: PlacedFault | undefined): OddsFault | undefined {
  if (!fault || !inForms) return fault;
  return { ...fault, message: [inForms.place, inForms.message].filter(Boolean).join(': ') };
}
