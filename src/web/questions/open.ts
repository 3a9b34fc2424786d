import type { Data } from '../../api/api.ts';
import { goTo } from '../client/address.ts';

/** Goes to the lab with a question, which it lists among the unsaved. The lab's code is loaded only then. */
export async function openInLab(campaign: string, question: Data, simulate?: number): Promise<void> {
  const { showQuestion } = await import('./show.ts');
  showQuestion(campaign, question, simulate);
  goTo('lab');
}
