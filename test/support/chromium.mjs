import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];

export const NO_CHROMIUM = 'No Chromium was found: put one on PATH, or name its file in SCARBOOK_CHROMIUM.';

export const findChromium = () => findProgram(process.env.SCARBOOK_CHROMIUM, NAMES);

/** The file that was `named`, or else the first of `names` on PATH. */
export function findProgram(named, names) {
  const { PATH = '' } = process.env;
  const onPath = names.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  return (named ? [named] : onPath).find((path) => existsSync(path));
}
