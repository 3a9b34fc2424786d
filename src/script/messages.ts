export const REFUSALS = {
  tooLong: {
    en: 'A script is limited to {megabytes} MB.',
    it: 'Uno script ammette al massimo {megabytes} MB.',
  },
  syntax: { en: 'This is not valid YAML or JSON: {cause}.', it: 'Non è YAML o JSON valido: {cause}.' },
  quotes: {
    en: '{cause} A text or a formula needs double quotes around it if it starts with a brace or a quote, or has “: ” in it.',
    it: '{cause} Un testo o una formula va tra virgolette doppie se inizia con una graffa o un apice, o contiene “: ”.',
  },
  tabs: {
    en: 'This line is indented with a tab. YAML needs spaces.',
    it: 'Questa riga è rientrata con una tabulazione. YAML richiede spazi.',
  },
  twoDocuments: {
    en: 'A second YAML document starts at this “---”. A file holds one script.',
    it: 'A questo “---” inizia un secondo documento YAML. Un file contiene un solo script.',
  },
  twice: { en: '“{key}” is given twice.', it: '“{key}” compare due volte.' },
  aliases: {
    en: 'A script is limited to {most} anchors (&name) and as many aliases (*name), counting those inside one another.',
    it: 'Uno script ammette al massimo {most} ancore (&nome) e altrettanti alias (*nome), compresi quelli annidati.',
  },
  tooDeep: {
    en: 'A script is limited to {most} levels of nesting.',
    it: 'Uno script ammette al massimo {most} livelli di annidamento.',
  },
  notAScript: {
    en: 'This is not a script. One has “characters:” and “steps:” at its top level.',
    it: 'Non è uno script: al primo livello servono “characters:” e “steps:”.',
  },
  notACharacter: {
    en: 'A character is a name with sheets, as in “name: Brenna”.',
    it: 'Un personaggio è un nome con delle schede, come in “name: Brenna”.',
  },
  settingsShape: {
    en: '“settings” takes rulebooks, each with the settings to change.',
    it: '“settings” richiede dei regolamenti, ciascuno con le impostazioni da cambiare.',
  },
  isQuestion: {
    en: 'This script is a question, since it has “{part}”. Put it to “scarbook odds”.',
    it: 'Questo script è una domanda, perché contiene “{part}”. Usa “scarbook odds”.',
  },
  beforeScript: {
    en: '{step} cannot reach before the script’s first step.',
    it: '{step} non può risalire a prima del primo passo dello script.',
  },
  expectShape: {
    en: '“expect” takes names, each with part of a status.',
    it: '“expect” richiede dei nomi, ciascuno con una parte dello stato.',
  },
};
