export const TEXT = {
  completions: { en: 'Suggestions', it: 'Suggerimenti' },
  line: { en: 'Line {line}', it: 'Riga {line}' },
};
