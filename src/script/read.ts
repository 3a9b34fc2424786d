import { located, type Script, scriptOf } from './script.ts';
import { readYaml } from './yaml.ts';

/** A script from YAML or JSON. It is here so that only the commands that read one load the parser. */
export function readScript(source: string): Script {
  const { data, locate } = readYaml(source);
  return located({ locate }, () => ({ ...scriptOf(data), locate }));
}
