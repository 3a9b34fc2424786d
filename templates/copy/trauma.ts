import type { Reading } from 'scarbook';
import { LAST_DEGREE, maximumOf, type Sheet } from '../../src/rulebooks/trauma/sheet.ts';

export const CARD: Record<string, Partial<Reading<Sheet>>> = {
  factor: { show: 'value' },
  points: { show: 'meter', max: maximumOf },
  lasting: { show: 'meter', max: maximumOf },
  terror: { show: 'value' },
  degree: { show: 'boxes', max: () => LAST_DEGREE },
};
