import type { Reading } from 'scarbook';
import type { Sheet } from '../../src/rulebooks/retirement/sheet.ts';

export const CARD: Record<string, Partial<Reading<Sheet>>> = {
  status: { show: 'value' },
  luck: { show: 'value' },
  trauma: { show: 'value' },
  die: { show: 'value' },
  score: { show: 'value' },
  questionMark: { show: 'condition' },
  desperate: { show: 'condition' },
  mayReturn: { show: 'condition' },
  settled: { show: 'condition' },
};
