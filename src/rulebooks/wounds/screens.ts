import type { Screens } from 'scarbook/contract';

export const screens: Screens = {
  icon: 'sword',
  order: 10,
  steps: { hit: { icon: 'sword' }, treat: { icon: 'cross' } },
  settingHelp: {
    sheets: {
      en: 'Copy each sheet from your book once, then give it to any trait of any character. Editing a saved sheet changes nobody until you give it again.',
      it: 'Copia ogni scheda dal manuale una volta sola, poi assegnala a qualunque tratto di qualunque personaggio. Modificare una scheda salvata non cambia nessuno finché non la riassegni.',
    },
  },
  example: {
    party: {
      Mara: { PHY: 10, MEN: 8, SPI: 9, AST: 7 },
      Ivo: { PHY: 7, MEN: 10, SPI: 8, AST: 9 },
      Brenna: { PHY: 9, MEN: 7, SPI: 10, AST: 8 },
      Odo: { PHY: 8, MEN: 9, SPI: 7, AST: 10 },
    },
    foe: { PHY: 6, MEN: 5, SPI: 5, AST: 5 },
    // Every die is given, so the example is always the same.
    story: [
      { do: 'hit', who: 'Mara', trait: 'PHY', hp: 16, dice: [7] },
      { do: 'treat', who: 'Mara', trait: 'PHY' },
      { do: 'hit', who: 'Ivo', trait: 'SPI', hp: 19, dice: [8, 6] },
      { do: 'hit', who: 'Brenna', trait: 'PHY', hp: 5 },
    ],
  },
};
