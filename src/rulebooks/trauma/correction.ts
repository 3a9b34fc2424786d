import type { CorrectedField, Moment } from 'scarbook/contract';
import { takeEffect } from './degree.ts';
import { feelTerror } from './encounter.ts';
import { endMourning } from './mourning.ts';
import type { Settings } from './settings.ts';
import { LASTING_FROM, maximumOf, type Sheet } from './sheet.ts';

export const correction: Moment<Sheet, Settings, CorrectedField> = {
  refuse(sheet, { self }, { field }) {
    if (field === 'terror') return 'terrorBySource';
    // Only the value that is written: a pool stays over a maximum that falls beneath it.
    if ((field === 'points' || field === 'lasting') && sheet[field] > maximumOf(sheet))
      return ['overMaximum', { found: sheet[field], most: maximumOf(sheet) }];
    const ofBattle = (field === 'held' && sheet.held > 0) || (field === 'nerve' && sheet.nerve !== 'steady');
    return ofBattle && !self.inBattle && 'notInBattle';
  },
  rule(sheet, play, { field }) {
    if (play.self.side === null) sheet.terror = 0;
    else if (field === 'terrorModifier') feelTerror(sheet, play);
    if (!play.self.dead) endMourning(sheet);
    if (!play.self.inBattle) takeEffect(sheet, play);
    if (field === 'points' && sheet.today >= LASTING_FROM) play.say?.('todayStands', { today: sheet.today });
  },
};
