import type { ColumnDeclaration } from 'scarbook/contract';
import { TRAITS } from './sheet.ts';

const EXAMPLES = { PHY: '9', MEN: '7', SPI: '10', AST: '8' };

export const columns: Record<string, ColumnDeclaration> = {};
for (const trait of TRAITS) {
  const headed = (en: string, it: string, ...others: string[]): ColumnDeclaration => ({
    header: { en: `${trait} ${en}`, it: `${trait} ${it}` },
    aliases: others.map((word) => `${trait} ${word}`),
  });
  columns[trait] = { header: trait, example: EXAMPLES[trait] };
  columns[`${trait}.multiplier`] = headed('multiplier', 'Moltiplicatore', 'mult', 'molt');
  columns[`${trait}.defence`] = headed('defence', 'Difesa', 'defense', 'def', 'dif');
}
