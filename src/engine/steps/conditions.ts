import type { StepKind } from '../plan/step-kind.ts';

export const CONDITION_STEPS: readonly StepKind[] = [];
