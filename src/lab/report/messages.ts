export const HEADS = {
  untitled: { en: 'The odds', it: 'Le probabilità' },
  chance: { en: 'Chance', it: 'Probabilità' },
  mean: { en: 'Mean', it: 'Media' },
  median: { en: 'Median', it: 'Mediana' },
  p90: { en: '90th percentile', it: '90º percentile' },
  least: { en: 'Least', it: 'Minimo' },
  most: { en: 'Most', it: 'Massimo' },
  round: { en: 'Round', it: 'Round' },
  rounds: { en: 'How many rounds it takes', it: 'Quanti round servono' },
  endedBy: { en: 'Ended by then', it: 'Finita entro allora' },
  endedByRound: { en: 'Ended by each round', it: 'Finita entro ciascun round' },
  meanRounds: { en: 'Mean rounds', it: 'Round in media' },
  endings: { en: 'How it ends', it: 'Come finisce' },
  ending: { en: 'Ending', it: 'Esito' },
  endless: { en: 'Never ends', it: 'Non finisce mai' },
  unfinished: { en: 'Unfinished', it: 'Non conclusa' },
  cutOff: { en: 'Cut off at the round limit', it: 'Interrotta al limite dei round' },
  count: { en: 'Rounds begun with {condition}', it: 'Round iniziati con {condition}' },
  meanOf: { en: '{subject}, mean', it: '{subject}, media' },
};

export const NOTES = {
  simulated: {
    en: 'Simulated, not exact: {runs, plural, one {# run} other {# runs}}. Each range is a {confidence}% confidence interval.',
    it: 'Risultato simulato, non esatto: {runs, plural, one {# prova} other {# prove}}. Ogni intervallo ha una confidenza del {confidence}%.',
  },
  endless: {
    en: 'Some runs never end. The values and the rounds cover only those that do.',
    it: 'In certi casi la ripetizione non finisce mai. I valori e i round riguardano solo quelli in cui finisce.',
  },
  defaults: {
    en: 'Every setting{varied, select, true { that is not varied} other {}} has its default.',
    it: 'Ogni impostazione{varied, select, true { che non varia} other {}} ha il valore predefinito.',
  },
  settings: {
    en: 'Settings that differ from the defaults: {settings}.',
    it: 'Impostazioni diverse da quelle predefinite: {settings}.',
  },
  unfinished: {
    en: 'Some runs were still going after {rounds, number} rounds, and were given up on. The figures leave them out, so the rounds are a lower bound.',
    it: 'Alcune prove erano ancora in corso dopo {rounds, number} round e sono state abbandonate. I valori non le comprendono, quindi i round sono un limite inferiore.',
  },
  cutOff: {
    en: 'Runs that the round limit cut off are counted as they stood then.',
    it: 'I casi interrotti dal limite dei round contano così com’erano in quel momento.',
  },
  skipped: {
    en: '{part, select, steps {Step {step} ({name}) is skipped in {often} of runs} other {Step {step} of the repeat ({name}) is skipped {often} times in an average run}}{varied, select, true {, at most} other {}}: {reason}',
    it: '{part, select, steps {Il passo {step} ({name}) viene saltato con probabilità {often}} other {Il passo {step} della ripetizione ({name}) viene saltato in media {often} volte}}{varied, select, true {, al massimo} other {}}: {reason}',
  },
  standIns: {
    en: 'These odds rest on our stand-ins for values that are missing from the book’s text ({rulebooks}). Enter your book’s own to get its odds.',
    it: 'Queste probabilità usano valori nostri al posto di quelli che mancano nel testo del manuale ({rulebooks}). Inserisci quelli originali per avere le sue.',
  },
};
