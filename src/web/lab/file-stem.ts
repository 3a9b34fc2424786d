/** A name that is safe in a folder and in a shell. */
export function fileStem(title: string): string {
  const words = title
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  return words?.slice(0, 8).join('-') ?? 'question';
}
