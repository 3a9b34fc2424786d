import type { Attack, CharacterView, Data, Form, Step, StepDeclaration } from '../../api/api.ts';
import { same } from '../../engine/data.ts';
import { attackOf } from '../../engine/state/attacks.ts';
import { copiesOf } from '../../engine/state/initiative.ts';
import type { Declared } from '../client/declarations.ts';
import { type FieldForms, filledIn, group, without } from '../forms/values.ts';
import { hasOwnTarget, USUAL_CHANCE } from '../odds/attack.ts';

const USUAL_DAMAGE = '1d8';

/** Someone in the battle, with any copies that attack alike. They are asked once. */
export interface Attacker {
  readonly members: readonly [CharacterView, ...CharacterView[]];
  readonly attack: Attack | undefined;
  readonly enemies: readonly CharacterView[];
}

/** The living who have a sheet, side by side. */
export function attackersIn(characters: readonly CharacterView[], sides: readonly string[]): Attacker[] {
  const present = characters.flatMap((each) =>
    each.standing.side === null ? [] : { ...each, side: each.standing.side },
  );
  const living = present.filter(({ standing, sheets }) => !standing.dead && Object.keys(sheets).length > 0);
  const found: (Attacker & { members: CharacterView[]; kind: unknown })[] = [];
  for (const each of sides.flatMap((side) => living.filter((one) => one.side === side))) {
    const [kind, attack] = [copiesOf(each.name, each) ?? each.id, attackOf(each, present)];
    const alike = found.find((other) => other.kind === kind && same(other.attack, attack));
    if (alike) alike.members.push(each);
    else
      found.push({ kind, attack, members: [each], enemies: living.filter(({ side }) => side !== each.side) });
  }
  return found;
}

export function fieldsOf(step: StepDeclaration): FieldForms {
  return hasOwnTarget(step.fields) ? without(step.fields, 'target') : step.fields;
}

/** The steps that could be an attack, the likeliest first: the common ones of the sheet that tops the enemies' cards. */
export function stepsFor({ members: [first], enemies }: Attacker, { steps }: Declared): StepDeclaration[] {
  const owners = [...new Set(enemies.flatMap(({ sheets }) => Object.keys(sheets)))];
  return owners
    .flatMap((owner) => steps.filter((step) => step.owner === owner))
    .filter(
      (step) =>
        step.who !== 'none' &&
        step.needs !== 'peace' &&
        (!hasOwnTarget(step.fields) || first.sheets[step.owner]),
    )
    .sort((a, b) => Number(b.common) - Number(a.common));
}

/** Those that it needs, and its first amount, which is the damage even where a critical hit can do without one. */
export function mainFields(step: StepDeclaration): FieldForms {
  const all = Object.entries(fieldsOf(step));
  const damage = all.find(([, { type }]) => type === 'amount');
  return Object.fromEntries(
    all.filter((field) => field === damage || !(field[1].optional ?? field[1].nullable)),
  );
}

function guess(form: Form, label: string): unknown {
  if (form.default !== undefined) return undefined;
  if (form.type === 'amount') return USUAL_DAMAGE;
  if (form.type === 'choice' || form.type === 'die') return form.options?.[0];
  if (form.type === 'number') return Math.min(form.max ?? Infinity, Math.max(form.min ?? 1, 1));
  return form.type === 'text' ? label : undefined;
}

/** A step with something in each field that it needs. */
export function guessedAttack(step: StepDeclaration | undefined, earlier: Attack = {}): Attack {
  if (!step) return {};
  const guesses = Object.entries(mainFields(step)).map(([name, form]) => [name, guess(form, step.label)]);
  const fields: Data = Object.fromEntries(guesses.filter(([, value]) => value !== undefined));
  return { chance: USUAL_CHANCE, target: 'random', ...earlier, action: step.name, fields };
}

export function stepFor({ members }: Attacker, attack: Attack, declared: Declared): Step {
  const step = attack.action === undefined ? undefined : declared.step(attack.action);
  const noted = step && { ...attack, fields: filledIn(group(fieldsOf(step)), attack.fields) };
  return { do: 'core.usual-attack', who: members.map(({ name }) => name), ...noted };
}
