import type { Message, Values } from '../../language/message.ts';
import { Refusal } from '../../language/refusal.ts';
import { FILE_FAULTS } from './messages.ts';

/** The file is at fault, not the step. */
export class FileFault extends Refusal {
  override readonly name: string = 'FileFault';

  constructor(message: Message, file: string, values: Values = {}) {
    super(message, { file, ...values });
  }
}

const FAULT_BY_CODE: readonly [RegExp, Message][] = [
  [/^SQLITE_(CORRUPT|NOTADB|ERROR|CONSTRAINT|IOERR_(SHORT_)?READ)/, FILE_FAULTS.damaged],
  [/^SQLITE_READONLY_DBMOVED/, FILE_FAULTS.gone],
  [/^(SQLITE_FULL|SQLITE_IOERR|ENOSPC|EDQUOT|EFBIG)/, FILE_FAULTS.full],
  [/^(SQLITE_READONLY|SQLITE_PERM|SQLITE_CANTOPEN|EROFS|EACCES)/, FILE_FAULTS.readOnly],
  [/^(SQLITE_BUSY|SQLITE_LOCKED|EBUSY)/, FILE_FAULTS.busy],
];

/** Runs `work`, and puts any error from SQLite or the system into the user's words. */
export function onFile<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const { code = '', message } = error as Error & { code?: string };
    const [, fault = FILE_FAULTS.unopenable] = FAULT_BY_CODE.find(([pattern]) => pattern.test(code)) ?? [];
    throw new FileFault(fault, file, { cause: message });
  }
}

export function isFault(error: unknown, ...faults: readonly Message[]): boolean {
  return error instanceof FileFault && faults.includes(error.reason.message);
}

/** Another program holds the file, so the same call may succeed later. */
export function isLocked(error: unknown): boolean {
  return isFault(error, FILE_FAULTS.busy);
}

/** What `read` returns, or undefined if anything is wrong with the file: or, given `only`, one of those things. */
export function unlessFaulty<T>(read: () => T, only?: readonly Message[]): T | undefined {
  try {
    return read();
  } catch (error) {
    if (only ? isFault(error, ...only) : error instanceof FileFault) return undefined;
    throw error;
  }
}

/** For a search among campaigns, which passes over any that cannot be opened. A locked one may be the one sought, so that still throws. */
export function unlessUnopenable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (isLocked(error) || !(error instanceof Refusal)) throw error;
    return undefined;
  }
}

/** Undefined if the file's content is past reading. A lock or a full disk still throws. */
export function ifReadable<T>(read: () => T): T | undefined {
  return unlessFaulty(read, [FILE_FAULTS.damaged, FILE_FAULTS.foreign, FILE_FAULTS.newer]);
}
