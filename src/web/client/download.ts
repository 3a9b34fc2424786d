/** Long enough for the browser to have started on the download. */
const KEEP_URL_MS = 60_000;

/** Hands content to the browser, to be saved as a file. */
export function download(fileName: string, content: string | Blob, type = 'application/octet-stream'): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}
