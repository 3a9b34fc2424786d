import type { Action, Play } from 'scarbook/contract';
import { erase, mark, updateLife } from './marks.ts';
import type { Settings } from './settings.ts';
import { type Sheet, TRAITS, type TraitName, traitName, woundedTraits } from './sheet.ts';
import { endShock } from './shock.ts';
import { columnNumber, points, type Trait } from './trait.ts';

const treatFields = { trait: traitName.optional().meta({ positional: true }) };
export const treat: Action<Sheet, Settings, typeof treatFields> = {
  fields: treatFields,
  common: true,
  example: 'Mara phy',
  refuse(sheet, { self }, { trait }) {
    if (self.dead) return 'isDead';
    if (trait) return sheet[trait].marked === 0 && ['traitWhole', { trait }];
    return woundedTraits(sheet).length === 0 && 'unhurt';
  },
  offer: (sheet) => woundedTraits(sheet).some((name) => !sheet[name].treated),
  rule(sheet, { say }, { trait }) {
    const names = trait ? [trait] : woundedTraits(sheet);
    for (const name of names) sheet[name].treated = true;
    say?.('treated', { traits: names.join(', ') });
  },
};

const healFields = { trait: traitName, points };
export const heal: Action<Sheet, Settings, typeof healFields> = {
  fields: healFields,
  example: 'Mara phy 4',
  refuse: (_, { self }) => self.dead && 'isDead',
  offer: (sheet) => woundedTraits(sheet).length > 0,
  rule(sheet, play, { trait: name, points }) {
    play.say?.('heals', { points: Math.min(points, sheet[name].marked + sheet[name].death) });
    erase(sheet, name, points, play);
    updateLife(sheet, name, play);
  },
};

const defenceFields = { trait: traitName, points: points.optional().meta({ positional: true }) };
export const defence: Action<Sheet, Settings, typeof defenceFields> = {
  fields: defenceFields,
  example: 'Mara phy 4',
  rule(sheet, { say }, { trait: name, points = sheet[name].fullDefence }) {
    say?.('defence', { trait: name, from: sheet[name].defence, to: points });
    sheet[name].defence = points;
    sheet[name].fullDefence = points;
  },
};

export function noteSave(sheet: Sheet): void {
  sheet.saved = sheet.life === 'dying';
}

export function revive(sheet: Sheet, { say }: Play<Settings>): void {
  sheet.life = 'alive';
  sheet.slain = false;
  sheet.saved = false;
  const wounded = woundedTraits(sheet);
  for (const name of wounded) {
    sheet[name].death = 0;
    sheet[name].treated = true;
  }
  if (wounded.length > 0) say?.('revived', { traits: wounded.join(', ') });
}

/** Whether a wounded trait will be better tomorrow, and not worse. */
export function mends(trait: Trait, { selfHealing }: Settings): boolean {
  return trait.treated || (trait.death === 0 && columnNumber(trait) <= selfHealing);
}

export function passDay(sheet: Sheet, play: Play<Settings>): void {
  const { settings, self, say } = play;
  const { healing, worsening, standIns } = settings;
  endShock(sheet, play);
  if (self.dead) return;

  let nearestDeath: TraitName = 'PHY';
  for (const name of TRAITS) {
    const trait = sheet[name];
    if (trait.marked === 0) continue;
    if (trait.death > 0) nearestDeath = name;
    if (mends(trait, settings)) {
      const standIn = standIns.healing || (!trait.treated && standIns.selfHealing);
      say?.('mends', { trait: name, points: healing, treated: trait.treated, standIn: !!standIn });
      erase(sheet, name, healing, play);
    } else if (worsening > 0) {
      say?.('worsens', { trait: name, wp: worsening, standIn: !!standIns.worsening });
      mark(trait, name, worsening, play);
    }
  }
  // Only now, so that all four traits change even if one of them kills.
  updateLife(sheet, nearestDeath, play);
}
