import { asWritten, compileRulebook, RulebookFaults } from '../engine/compiler/index.ts';
import { FAULTS } from '../engine/compiler/messages.ts';
import type { Data } from '../engine/data.ts';
import type { Rulebook } from '../engine/rulebook/definition.ts';
import { causeOf } from '../engine/rulebook/misuse.ts';
import { Rules } from '../engine/rules.ts';
import { orRefusal, Refusal } from '../language/refusal.ts';
import { REFUSALS } from './messages.ts';
import { readYaml } from './yaml.ts';

export const LONGEST_RULEBOOK = 100_000;

/** A rulebook from its YAML. It is refused with `RulebookFaults`, each at its line and column, from the top down. */
export function readRulebook(text: string): { definition: Data; rulebook: Rulebook } {
  const { data, locate } = parsed(text);
  try {
    const rulebook = compileRulebook(data);
    // Some names are only wrong beside the engine's own.
    const clash = orRefusal(() => new Rules([]).with({ ...rulebook, replaces: undefined }));
    if (clash instanceof Refusal) throw asWritten(clash);
    return { definition: data as Data, rulebook };
  } catch (error) {
    if (!(error instanceof RulebookFaults)) throw error;
    const placed = error.faults.map((fault) => Object.assign(fault, { place: locate(fault.path) }));
    throw new RulebookFaults(
      placed.sort(({ place: a }, { place: b }) => a.line - b.line || a.column - b.column),
    );
  }
}

function parsed(text: string): ReturnType<typeof readYaml> {
  const yaml =
    text.length > LONGEST_RULEBOOK
      ? new Refusal(FAULTS.tooLarge, { most: LONGEST_RULEBOOK })
      : orRefusal(() => readYaml(text));
  if (!(yaml instanceof Refusal)) return yaml;
  const { place = { line: 1, column: 1 } } = yaml;
  const needsQuotes = /: +(['"{]|.*: )/.test(text.split(/\r\n?|\n/)[place.line - 1] ?? '');
  const isSyntax = yaml.reason.message === REFUSALS.syntax;
  const fault = isSyntax && needsQuotes ? new Refusal(REFUSALS.quotes, { cause: causeOf(yaml) }) : yaml;
  throw new RulebookFaults([Object.assign(fault, { place })]);
}
