import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];

export const NO_CHROMIUM = 'No Chromium was found: put one on PATH, or name its file in SCARBOOK_CHROMIUM.';

export function findChromium() {
  const { SCARBOOK_CHROMIUM: named, PATH = '' } = process.env;
  const onPath = NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  return (named ? [named] : onPath).find((path) => existsSync(path));
}
