export const REFUSALS = {
  full: {
    en: 'A trial holds {most} steps. Start again to try more.',
    it: 'Una prova contiene {most} passi. Ricomincia per provarne altri.',
  },
};
