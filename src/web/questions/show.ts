import type { Data } from '../../api/api.ts';
import { scriptText } from '../../lab/show/script.ts';
import { choose } from './chosen.ts';
import { EditStore } from './edits.ts';

/** Lists a question, or its text, among the unsaved, and has the lab start from it. */
export function showQuestion(campaign: string, question: Data | string, simulate?: number): void {
  // The editor has one kind of line ending.
  const text = typeof question === 'string' ? question.replace(/\r\n?/g, '\n') : scriptText(question);
  choose(campaign, new EditStore(campaign).add({ text, simulate }));
}
