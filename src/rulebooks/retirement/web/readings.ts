import { sheetReader } from '../../../web/cards/sheet.ts';
import type { details, status } from '../readings.ts';

export const readingsOf = sheetReader<typeof status & typeof details>();
