import { fileWords } from '../../lab/show/file-words.ts';

export function fileStem(title: string): string {
  return fileWords(title).slice(0, 8).join('-') || 'question';
}
