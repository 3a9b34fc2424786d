import { Refusal } from '../language/refusal.ts';

/** With every encoding to choose from, the detector garbles the names in a short file. */
const ENCODINGS = ['utf-8', 'utf-16-le', 'utf-16-be', 'windows-1252'];

export const NOT_TEXT = {
  en: 'This file is not plain text. Save a spreadsheet as CSV, and anything else as UTF-8 text.',
  it: 'Questo non è un file di testo semplice. Salva un foglio di calcolo come CSV, e il resto come testo UTF-8.',
};

/** The text of a file, as any editor or spreadsheet saves it. The detector is large, so only this loads it. */
export async function decodeFile(bytes: Uint8Array): Promise<string> {
  const [{ default: iconv }, { chardet }] = await Promise.all([import('iconv-lite'), import('jschardet')]);
  // By default it looks at the first 200 kB, and a file's first accent may come later.
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 });
  try {
    return iconv.decode(bytes, String(encoding), { fatal: true });
  } catch {
    throw new Refusal(NOT_TEXT);
  }
}
