import { Describer } from '../engine/explain/describe.ts';
import { type Clause, clause } from '../engine/explain/explanation.ts';
import { RepeatedDays } from '../engine/explain/repeated-days.ts';
import type { Rules } from '../engine/rules.ts';
import { describeCorrection } from '../engine/steps/correction.ts';
import type { Values } from '../language/message.ts';
import { ENTRY_VERSION, type Entry } from './ledger.ts';

const PHASE_OF_VERSION_1 = { phase: { word: 'movement' } };

/**
 * An entry as this version would have told it. Its `changes` stay as they were stored,
 * since they apply to the state as it was stored.
 */
export function upgradedEntry<E extends Entry>(entry: E, rules: Rules): E {
  if (entry.version === ENTRY_VERSION) return entry;
  const clauses = new RepeatedDays(rules.catalog).add(
    entry.clauses.map((each) => labelled(each, rules)),
    entry.rolls,
  ).clauses;
  return { ...entry, version: ENTRY_VERSION, clauses };
}

/** Version 1 quoted paths, ids and JSON in these clauses, and had the kinds of day and the phase in their wording. */
function labelled(said: Clause, rules: Rules): Clause {
  const { id, values = {} } = said;
  const reworded = (labels: Values, newId = id): Clause => {
    try {
      return { ...said, ...clause(rules.catalog, newId, { ...values, ...labels }) };
    } catch {
      // An imported clause may lack a value that its message needs. Its own text still reads.
      return said;
    }
  };
  const [from, to] = [unquoted(values.from), unquoted(values.to)];

  if (id === 'core.corrected') return reworded(describeCorrection(String(values.field), from, to, rules));
  if (id === 'core.dayEnd' && values.kind !== 'other')
    return reworded({ kind: { word: String(values.kind) } }, 'core.dayOfKindEnd');
  if (id === 'core.roundStart') return reworded(PHASE_OF_VERSION_1, 'core.phaseStart');
  if (id === 'core.phaseEnd') return reworded(PHASE_OF_VERSION_1, 'core.namedPhaseEnd');
  if (id === 'core.linkIdle')
    return reworded({ link: new Describer(rules.catalog, 'links').label([String(values.link)]) });
  if (!id.startsWith('core.setting')) return said;
  const [owner = '', ...name] = String(values.setting).split('.');
  const describer = new Describer(rules.catalog, owner);
  return reworded({
    setting: describer.fullLabel(name),
    from: describer.value(from),
    to: describer.value(to),
  });
}

/** The value behind a quotation. A long one was cut off, and cannot be had back. */
function unquoted(quoted: unknown): unknown {
  if (quoted === '—') return null;
  if (typeof quoted !== 'string' || !/^(\[["\d{\]-]|\{")/.test(quoted)) return quoted;
  try {
    return JSON.parse(quoted);
  } catch {
    return '…';
  }
}
