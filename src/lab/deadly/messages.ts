export const DEADLY = {
  title: { en: 'The fight at the table, begun afresh', it: 'Lo scontro al tavolo, ricominciato da capo' },
  oneSide: {
    en: 'It takes two sides with sheets to work out a fight.',
    it: 'Per calcolare uno scontro servono due fazioni con delle schede.',
  },
  over: { en: 'At most one side is still standing.', it: 'Resta in piedi al massimo una fazione.' },
  noAttacks: {
    en: 'Nobody has an attack that can hurt an enemy.',
    it: 'Nessuno ha un attacco che possa ferire un nemico.',
  },
  unplayable: {
    en: 'The attack of {name} cannot be played. {cause}',
    it: 'L’attacco di {name} non si può giocare. {cause}',
  },
  among: { en: 'When it ends, among {names}:', it: 'Alla fine, tra {names}:' },
  undecided: { en: 'undecided', it: 'esito aperto' },
  length: {
    en: 'About {mean, plural, one {# round} other {# rounds}}, and seldom over {p90}.',
    it: 'Circa {mean} round, e di rado più di {p90}.',
  },
  long: {
    en: 'At least {mean} rounds on average: {chance} are still going after {most}.',
    it: 'In media almeno {mean} round: dopo {most} è ancora in corso con probabilità {chance}.',
  },
  method: {
    en: 'Simulated {runs, number} times, so within about {margin, plural, one {# point} other {# points}}. Nobody heals or changes tactics.',
    it: 'Simulato {runs, number} volte, con uno scarto di circa {margin, plural, one {# punto} other {# punti}}. Nessuno cura o cambia tattica.',
  },
  sheetless: {
    en: 'Left out, having no sheet to play: {names}.',
    it: 'Fuori dal calcolo, perché senza una scheda utilizzabile: {names}.',
  },
  unarmed: {
    en: 'No attack is noted for {names}, so they do nothing.',
    it: 'Nessun attacco annotato per {names}: il turno va a vuoto.',
  },
  immune: {
    en: 'The sheets are mixed: the attacks of {attackers} cannot hurt {targets}, and go to the others one at a time.',
    it: 'Le schede sono miste: gli attacchi di {attackers} non possono ferire {targets}, e vanno agli altri uno alla volta.',
  },
  thirdSide: {
    en: 'There are more than two sides. All fight each other, and it stops when the first of them falls.',
    it: 'Le fazioni sono più di due. Ognuna combatte le altre, e il calcolo si ferma quando cade la prima.',
  },
  acting: { en: 'The turn of {name} counts as taken.', it: 'Il turno di {name} conta come già giocato.' },
};
