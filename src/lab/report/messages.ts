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
  valueOf: '{subject} = {value}',
  stepField: '{field} ({step})',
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

export const RETIREMENT = {
  title: {
    en: 'Retiring with Luck {luck}, Trauma {trauma} and a {die}',
    it: 'Ritiro con Fortuna {luck}, Trauma {trauma} e un {die}',
  },
  recovers: {
    en: 'Recovers: {chance}{ever, select, true {, after {checks} checks on average} other {}}. That is being alive at Trauma 0, and so free to return.',
    it: 'Si riprende: {chance}{ever, select, true {, in media dopo {checks} prove} other {}}. Significa arrivare in vita a Trauma 0, e quindi poter tornare.',
  },
  ends: {
    en: 'Recovery, and the two ends for someone who never returns',
    it: 'La ripresa, e i due esiti per chi non torna mai',
  },
  outcome: { en: 'Outcome', it: 'Esito' },
  recovery: { en: 'Recovers', it: 'Si riprende' },
  uneventful: { en: 'Never returns: uneventful', it: 'Se non torna: vita tranquilla' },
  dead: { en: 'Never returns: dead', it: 'Se non torna: muore' },
  checks: { en: 'Mean checks', it: 'Prove in media' },
  desperate: { en: 'Of those, Desperate', it: 'Di cui in disperazione' },
  tie: {
    en: 'A tie with the complication score {tie, select, passes {passes} other {fails}}.',
    it: 'Un pareggio con il punteggio delle complicazioni {tie, select, passes {riesce} other {fallisce}}.',
  },
  otherTie: {
    en: 'The published table needs ties to fail, so it is not comparable with these odds.',
    it: 'La tabella pubblicata richiede che i pareggi falliscano, quindi non è confrontabile con queste probabilità.',
  },
};

export const TABLE = {
  title: { en: 'The retirement table', it: 'La tabella del ritiro' },
  figure: {
    en: 'How retirement ends for someone who never returns, by starting die',
    it: 'Come finisce il ritiro per chi non torna mai, secondo il dado iniziale',
  },
  die: { en: 'Die', it: 'Dado' },
  uneventful: { en: 'Uneventful', it: 'Vita tranquilla' },
  dead: { en: 'Dead', it: 'Morte' },
  uneventfulChecks: { en: 'Checks to settle', it: 'Prove per assestarsi' },
  deadChecks: { en: 'Checks to death', it: 'Prove fino alla morte' },
  desperateChecks: { en: 'Desperate checks', it: 'Prove in disperazione' },
  published: { en: '{column}, published', it: '{column}, articolo' },
  same: {
    en: 'Our exact figures, beside the published ones, under the assumptions that reproduce them.',
    it: 'I nostri valori esatti accanto a quelli pubblicati, con le ipotesi che li riproducono.',
  },
  differs: {
    en: 'These are not the published table’s assumptions, so the two sets of figures are not expected to agree: it needs {tie, select, passes {ties to fail} other {}}{both, select, true { and } other {}}{population, select, career {Trauma t to have weight 20 − t} other {}}.',
    it: 'Queste non sono le ipotesi della tabella pubblicata, quindi le due serie di valori non devono coincidere: quella richiede {tie, select, passes {che i pareggi falliscano} other {}}{both, select, true { e } other {}}{population, select, career {che il Trauma t abbia peso 20 − t} other {}}.',
  },
  assumed: {
    en: 'Assumed: ties with the complication score {tie, select, passes {pass} other {fail (in play they pass, unless you change that setting)}}; Luck is 3d6; {population, select, career {Trauma at retirement is that of a real career, with a check after every save} other {someone retires with Trauma t, from 1 to 19, in proportion to 20 − t}}. The last columns count the checks that a character who dies began in a Desperate state.',
    it: 'Ipotesi: i pareggi con il punteggio delle complicazioni {tie, select, passes {riescono} other {falliscono (in gioco riescono, se non cambi l’impostazione)}}; la Fortuna è 3d6; {population, select, career {il Trauma al ritiro è quello di una vera carriera, con una prova dopo ogni salvataggio} other {il Trauma al ritiro è t da 1 a 19, con peso 20 − t}}. Le prove in disperazione sono quelle iniziate in disperazione, in media tra chi muore.',
  },
  credit: {
    en: 'The published figures are from “Trauma and Forced Retirement in DCC”, Take on Rules, 2017. They came from a simulation whose assumptions the article does not give; we found them by fitting.',
    it: 'I valori pubblicati vengono da “Trauma and Forced Retirement in DCC”, Take on Rules, 2017. Sono frutto di una simulazione di cui l’articolo non dà le ipotesi; le abbiamo ricavate noi dai suoi risultati.',
  },
};
