import type { Screens } from 'scarbook/contract';

export const screens: Screens = { order: 10 };
