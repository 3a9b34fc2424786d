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
  count: { en: 'Rounds begun while {condition}', it: 'Round iniziati mentre {condition}' },
  chances: { en: 'The chance that…', it: 'La probabilità di ogni esito' },
  outcome: { en: 'Outcome', it: 'Esito' },
  asked: { en: 'Rounds', it: 'Round' },
  limit: { en: 'Round limit', it: 'Limite dei round' },
  winner: { en: 'Who wins', it: 'Chi vince' },
  nobody: { en: 'nobody', it: 'nessuno' },
  undecided: { en: 'undecided', it: 'esito aperto' },
  aim: { en: 'Aim {chance}', it: 'Obiettivo {chance}' },
  target: { en: 'Target', it: 'Bersaglio' },
  meanOf: { en: '{subject}, mean', it: '{subject}, media' },
};

export const NOTES = {
  tooLarge: {
    en: 'This question is too large to answer exactly.',
    it: 'La domanda è troppo grande per una risposta esatta.',
  },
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
  noEntry: {
    en: 'No entry of the fight is for {names}, so they do nothing.',
    it: 'Nessuna voce del combattimento riguarda {names}, quindi i loro turni restano vuoti.',
  },
  forestalled: {
    en: 'Entry {entry} of the fight is never taken, since an earlier one always applies. Put it first.',
    it: 'La voce {entry} del combattimento non viene mai usata, perché ne vale sempre una precedente. Mettila per prima.',
  },
  skipped: {
    en: '{part, select, steps {Step {step} ({name}) is skipped in {often} of runs} other {{part, select, fight {Entry {step} of the fight} other {Step {step} of the repeat}} ({name}) is skipped {often} times in an average run}}{varied, select, true {, at most} other {}}: {reason}',
    it: '{part, select, steps {Il passo {step} ({name}) viene saltato con probabilità {often}} fight {La voce {step} dello scontro ({name}) viene saltata in media {often} volte} other {Il passo {step} della ripetizione ({name}) viene saltato in media {often} volte}}{varied, select, true {, al massimo} other {}}: {reason}',
  },
  standIns: {
    en: 'These odds rest on our stand-ins for values that are missing from the book’s text ({rulebooks}). Enter your book’s own to get its odds.',
    it: 'Queste probabilità usano valori nostri al posto di quelli che mancano nel testo del manuale ({rulebooks}). Inserisci quelli originali per avere le sue.',
  },
};

/** The sentence that an answer opens with. */
export const LEADS = {
  chance: { en: 'the chance that {clause} is {chance}', it: '{clause} con probabilità {chance}' },
  likeliest: { en: 'most likely {clause} ({chance})', it: 'nel caso più probabile ({chance}) {clause}' },
  mean: { en: 'the mean of {who}’s {field} is {mean}', it: '{who} ha in media {field} {mean}' },
  count: { en: 'on average, {clause}', it: 'in media, {clause}' },
  rounds: {
    en: 'It takes {cut, select, true {at least } other {}}{mean} rounds on average{found, select, none {} other {, and then {found}}}.',
    it: 'In media servono {cut, select, true {almeno } other {}}{mean} round{found, select, none {} other {, e a quel punto {found}}}.',
  },
  after: { en: '{found}, after {mean} rounds on average.', it: '{found}, dopo {mean} round in media.' },
  endless: { en: 'It never ends.', it: 'Non finisce mai.' },
  unfinished: { en: 'No simulated run came to an end.', it: 'Nessuna prova simulata si è conclusa.' },
  chanceOf: { en: 'The chance that {clause}', it: 'La probabilità dell’esito “{clause}”' },
  meanOf: { en: 'The mean of “{subject}”', it: 'La media di “{subject}”' },
  meanRounds: { en: 'The mean number of rounds', it: 'Il numero medio di round' },
  range: {
    en: '{what} runs from {least}, with {first}, to {most}, with {last}.',
    it: '{what} va da {least}, con {first}, a {most}, con {last}.',
  },
  same: { en: '{what} is {least} in every case.', it: '{what} è {least} in ogni caso.' },
  both: { en: '{first} and {second}', it: '{first} e {second}' },
  aim: {
    en: 'Closest to {aim} is {values}, where the chance that {clause} is {chance}.',
    it: 'Il più vicino all’obiettivo ({aim}) è {values}, con cui {clause} con probabilità {chance}.',
  },
  outside: {
    en: 'Nothing that was tried reaches the aim: every chance is {above, select, true {above} other {below}} {aim}. Try other values.',
    it: 'Nessun valore provato raggiunge l’obiettivo ({aim}): ogni probabilità è più {above, select, true {alta} other {bassa}}. Prova altri valori.',
  },
  alike: {
    en: '{sampled, select, true {This sample cannot tell it from} other {Just as close:}} {values}{more, plural, =0 {} other { and # more}}.{sampled, select, true { More runs may.} other {}}',
    it: '{sampled, select, true {Questo campione non lo distingue da} other {Altrettanto vicini:}} {values}{more, plural, =0 {} one { e un altro} other { e altri #}}.{sampled, select, true { Potrebbero bastare più prove.} other {}}',
  },
};

/** The parts of a condition as a clause: "someone in the party is dead". */
export const CLAUSES = {
  among: {
    en: '{side, select, party {in the party} foes {among the foes} other {among {names}}}',
    it: '{side, select, party {nel gruppo} foes {tra i nemici} other {tra {names}}}',
  },
  any: { en: 'someone {among} {what}', it: 'qualcuno {among} {what}' },
  none: { en: 'nobody {among} {what}', it: 'nessuno {among} {what}' },
  all: { en: 'everyone {among} {what}', it: 'ognuno {among} {what}' },
  some: { en: '{number} {among} {what}', it: '{number} {among} {what}' },
  howMany: { en: 'how many', it: 'quanti' },
  atLeast: { en: 'at least {least}', it: 'almeno {least}' },
  atMost: { en: 'at most {most}', it: 'al massimo {most}' },
  between: { en: '{least} to {most}', it: 'da {least} a {most}' },
  untrue: { en: 'it is not so that {clause}', it: 'non è vero che {clause}' },
  is: {
    en: '{many, select, true {are} other {is}} {not, select, true {not } other {}}{state}',
    it: '{not, select, true {non } other {}}{many, select, true {sono} other {è}} {state}',
  },
  has: {
    en: '{not, select, true {{many, select, true {do} other {does}} not have} other {{many, select, true {have} other {has}}}} {state}',
    it: '{not, select, true {non } other {}}{many, select, true {hanno} other {ha}} {state}',
  },
  reads: { en: '{who}’s {field} is {test}', it: '{who} ha {field} {test}' },
  wins: {
    en: '{side, select, party {the party {not, select, true {does not win} other {wins}}} foes {the foes {not, select, true {do not } other {}}win} other {“{side}” {not, select, true {does not win} other {wins}}}}',
    it: '{side, select, party {il gruppo} foes {i nemici} other {“{side}”}} {not, select, true {non } other {}}{side, select, foes {vincono} other {vince}}',
  },
  nobodyWins: {
    en: '{not, select, true {one side} other {no side}} wins',
    it: '{not, select, true {una} other {nessuna}} fazione vince',
  },
  takes: { en: 'the number of rounds is {test}', it: 'il numero di round è {test}' },
};

/** The shared words, as they follow "is". The Italian ones suit anyone, and any number. */
export const STATES = {
  dead: { en: 'dead', it: 'senza vita' },
  dying: { en: 'dying', it: 'in fin di vita' },
  standing: { en: 'standing', it: 'in piedi' },
  unconscious: { en: 'unconscious', it: 'senza sensi' },
  unable: { en: 'unable to act', it: 'nell’impossibilità di agire' },
  out: { en: 'out of the fight', it: 'fuori combattimento' },
  away: { en: 'away', it: 'altrove' },
};
