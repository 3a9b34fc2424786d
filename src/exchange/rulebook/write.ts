import { stringify } from 'yaml';
import type { Campaign } from '../../campaign/campaign.ts';
import { definitionIn } from '../../engine/rulebook/source.ts';
import type { RulebookSource } from '../../engine/state/state.ts';
import { titleIn } from '../../engine/steps/rulebooks.ts';
import type { Language } from '../../language/message.ts';
import { unlessRefused } from '../../language/refusal.ts';
import { readYaml } from '../../script/yaml.ts';

/** The rulebooks that a campaign holds, each as YAML. */
export function storedRulebooks(
  { state, rules }: Campaign,
  language: Language,
): { name: string; title: string; text: string }[] {
  return Object.entries(state.scene.sources ?? {})
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(([name, source]) => ({ name, title: titleIn(rules, name)[language], text: yamlOf(source) }));
}

/** The text that was kept came from whoever sent the step, so it counts only if it says what is played. */
function yamlOf({ json, text }: RulebookSource): string {
  const written = text && unlessRefused(() => readYaml(text).data);
  if (text && JSON.stringify(written) === json) return text;
  // JSON is YAML too, and one that is damaged may still be mended by hand.
  return unlessRefused(() => stringify(definitionIn(json), { lineWidth: 0 })) ?? json;
}
