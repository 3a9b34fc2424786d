import { type Play, signed } from 'scarbook/contract';
import { boxesOf, columnAt } from './layout.ts';
import type { Settings } from './settings.ts';
import { isDead, type Sheet, settleLife, type TraitName } from './sheet.ts';
import { columnNumber, columnOf, isStandIn, modifierOf, type Trait } from './trait.ts';

/** Says where a trait stands now. */
export function tellMarks(trait: Trait, name: TraitName, { say }: Play<Settings>): void {
  if (!say) return;
  const values = { trait: name, modifier: signed(modifierOf(trait)), standIn: isStandIn(trait) };
  const column = columnOf(trait);
  if (trait.death > 0) say('deathMarks', { ...values, death: trait.death, boxes: trait.sheet.deathBoxes });
  else if (column)
    say('marks', {
      ...values,
      marked: trait.marked,
      boxes: boxesOf(trait.sheet),
      column: { word: column.name },
    });
  else say('whole', { trait: name });
}

/** Marks the reserve up to a box. Nothing is erased. */
export function markUpTo(trait: Trait, name: TraitName, box: number, { emit }: Play<Settings>): void {
  if (box <= trait.marked) return;
  const from = trait.marked;
  trait.marked = box;
  if (emit && columnNumber(trait) > columnAt(trait.sheet, from) && columnOf(trait)?.survival) {
    emit('mortalWound', { trait: name });
  }
}

/** Step 4 of a hit. Returns whether the wounds stayed within the reserve, so that the dice have their say. */
export function mark(trait: Trait, name: TraitName, wp: number, play: Play<Settings>): boolean {
  const boxes = boxesOf(trait.sheet);
  const free = boxes - trait.marked;
  if (trait.death > 0) {
    trait.death = Math.min(trait.sheet.deathBoxes, trait.death + wp);
  } else if (wp > free) {
    markUpTo(trait, name, boxes, play);
    trait.death = 1;
    play.say?.('overflows', { trait: name, wp, free });
  } else {
    markUpTo(trait, name, trait.marked + wp, play);
  }
  tellMarks(trait, name, play);
  return trait.death === 0;
}

/** Erases marks, death boxes first. */
export function erase(sheet: Sheet, name: TraitName, points: number, play: Play<Settings>): void {
  const trait = sheet[name];
  const fromDeath = Math.min(points, trait.death);
  trait.death -= fromDeath;
  trait.marked = Math.max(0, trait.marked - (points - fromDeath));
  if (trait.marked === 0) trait.treated = false;
  tellMarks(trait, name, play);
}

/** Steps 7 and 8: what the death boxes now mean. `name` is the trait that changed it. */
export function updateLife(sheet: Sheet, name: TraitName, { say, emit }: Play<Settings>): void {
  const { life: before, saved } = sheet;
  settleLife(sheet);
  if (sheet.life === before) return;
  say?.(`life.${sheet.life}`, { death: isDead(sheet) });
  if (before === 'dying' && sheet.life === 'alive') emit?.('pulledThrough', { trait: name, saved });
}
