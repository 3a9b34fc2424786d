import { newCampaign, readImport } from '../../src/index.ts';

export const read = (text, answers?, campaign = newCampaign()) =>
  readImport(text, campaign, 'en', answers).script.characters;
export const lucky = (name, luck) => ({ name, retirement: { luck } });

/** The refusal as "LINE: message". */
export function refusalOf(text, answers?) {
  try {
    return read(text, answers);
  } catch (error) {
    return `${error.place?.line}: ${error.say('en')}`;
  }
}
