import type { Campaign } from '../../campaign/campaign.ts';
import { FORMAT } from '../../engine/compiler/format.ts';
import { asWritten, RulebookFaults } from '../../engine/compiler/index.ts';
import { isRecord } from '../../engine/data.ts';
import type { Step } from '../../engine/plan/step.ts';
import { Refusal } from '../../language/refusal.ts';
import { readRulebook } from '../../script/rulebook.ts';
import { readYaml } from '../../script/yaml.ts';

/** No script, settings file or other tool's character has these at its top. */
const TELLING_PARTS = ['sheet', 'readings', 'moments', 'routines'];
const KEY = /^([ \u00a0]*)["']?([A-Za-z]+)["']?[ \u00a0]*:(?=\s|$)/gm;

/** Whether a text is meant as a rulebook, however many mistakes it has. `json` is its data, if it is JSON. */
export function isRulebookText(text: string, json: unknown): boolean {
  if (json !== undefined && !isRecord(json)) return false;
  const found = json ? [] : [...text.matchAll(KEY)];
  const parts = json
    ? Object.keys(json)
    : found.flatMap(([, indent, key = '']) => (indent === found[0]?.[1] ? key : []));
  if (parts.some((part) => TELLING_PARTS.includes(part))) return parts.length > 1 || !json;
  const known = parts.every((part) => Object.hasOwn(FORMAT.shape, part));
  const couldBeACharacter = parts.length === 1 && text.trimStart().startsWith('{');
  return parts.includes('name') && ((known && !couldBeACharacter) || parts.includes('steps'));
}

/** The step that adds the rulebook in a text. Whatever would refuse it is refused here. */
export function rulebookStep(text: string, campaign: Campaign): Step {
  return inRulebook(text, () => {
    const step = { do: 'core.rulebook', definition: readRulebook(text).definition, text };
    campaign.preview(step);
    return step;
  });
}

/** Runs `work`, and gives any refusal from it as a mistake at its place in a rulebook's text. */
export function inRulebook<T>(text: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Refusal) || error instanceof RulebookFaults || error.path.length === 0)
      throw error;
    if (error.path[0] === 'definition') error.path = error.path.slice(1);
    error.place ??= readYaml(text).locate(asWritten(error).path);
    throw new RulebookFaults([error]);
  }
}
