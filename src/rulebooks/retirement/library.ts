export { retirement } from './index.ts';
export { type RetirementOdds, retirementOdds, retirementTable, type TableRow } from './lab/odds.ts';
