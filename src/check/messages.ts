const ONE_KEY = {
  en: 'Two sheets with one key differ in {difference}, and ',
  it: 'Due schede con la stessa chiave differiscono in {difference}, e ',
};
const ADD_TO_KEY = {
  en: ' The odds would take one for the other: add what differs to the key.',
  it: ' Il calcolo delle probabilità le confonderebbe: aggiungi alla chiave ciò che cambia.',
};

function keyFault(en: string, it: string): { en: string; it: string } {
  return { en: ONE_KEY.en + en + ADD_TO_KEY.en, it: ONE_KEY.it + it + ADD_TO_KEY.it };
}

export const FAULTS = {
  nondeterministic: {
    en: 'It calls {source}. Take all chance from play.dice, or table dice, seeds and odds go wrong.',
    it: 'Chiama {source}. Prendi tutto il caso da play.dice, o dadi veri, semi e probabilità saranno sbagliati.',
  },
  unsteady: {
    en: 'The same sheet, input and dice gave two different results. It depends on something else, such as a variable of the module: keep that on the sheet.',
    it: 'Stessa scheda, stessi dati e stessi dadi hanno dato due risultati diversi. Dipende da altro, per esempio da una variabile del modulo: tienila sulla scheda.',
  },
  changes: {
    en: 'It changes {what}, which it may only read.',
    it: 'Modifica {what}, che può soltanto leggere.',
  },
  shared: {
    en: 'It changes {what} on the sheet that it was copied from, because “copy” shares that part. Copy the part too, or replace it instead of changing it.',
    it: 'Modifica {what} sulla scheda da cui è stata copiata, perché “copy” condivide quella parte. Copia anche quella, o sostituiscila invece di modificarla.',
  },
  badCopy: {
    en: 'The copy differs from the sheet in {difference}.',
    it: 'La copia differisce dalla scheda in {difference}.',
  },
  listener: {
    en: 'It plays differently when say or emit is absent, as they are in the odds. Neither roll nor change anything inside say?.(…) or emit?.(…).',
    it: 'Si comporta diversamente quando mancano say o emit, come nel calcolo delle probabilità. Non tirare e non cambiare nulla dentro say?.(…) o emit?.(…).',
  },
  returned: {
    en: 'It returns a new sheet, which is ignored. Write on the sheet that the rule is given.',
    it: 'Restituisce una scheda nuova, che viene ignorata. Scrivi sulla scheda che la regola riceve.',
  },
  futures: keyFault(
    'this rule takes them to their next keys with different chances.',
    'questa regola le porta alle chiavi successive con probabilità diverse.',
  ),
  events: keyFault(
    'this rule emits their events with different chances.',
    'questa regola ne emette gli eventi con probabilità diverse.',
  ),
  effects: keyFault(
    'this rule affects others with different chances or values.',
    'questa regola agisce sugli altri con probabilità o valori diversi.',
  ),
  readingFutures: keyFault(
    'although “{reading}” is the same on both, this rule changes it differently. In “beyondKey” it can share an inner list with a reading that shows the difference.',
    'benché “{reading}” sia uguale su entrambe, questa regola lo cambia in modo diverso. In “beyondKey” può stare in un elenco interno insieme a una lettura che mostri la differenza.',
  ),
  refusals: keyFault('only one of them is refused.', 'solo una delle due viene rifiutata.'),
  words: keyFault('only one of them is “{word}”.', 'solo una delle due è “{word}”.'),
  beyondKey: {
    en: `${ONE_KEY.en}in the reading “{reading}”. List it in “beyondKey”.`,
    it: `${ONE_KEY.it}nella lettura “{reading}”. Elencala in “beyondKey”.`,
  },
  notAKey: {
    en: 'A key is always a list or always a safe integer, and this one is {found}.',
    it: 'Una chiave è sempre un elenco o sempre un intero sicuro, e questa è {found}.',
  },
  unknownMessage: {
    en: 'There is no message “{id}”, so people would read that id. Add it to messages or openMessages.',
    it: 'Non esiste il messaggio “{id}”, quindi si leggerebbe questo id. Aggiungilo a messages o openMessages.',
  },
  unsayable: {
    en: 'The message “{id}” cannot be said with the values that it is given: {cause}',
    it: 'Il messaggio “{id}” non si può comporre con i valori che riceve: {cause}',
  },
  notScalar: {
    en: 'It reads {found}. A status is a number, a word, a list of words, true, false or null; anything else belongs in “details”.',
    it: 'Vale {found}. Uno stato è un numero, una parola, un elenco di parole, true, false o null; il resto va in “details”.',
  },
  unlisted: {
    en: 'It reads {found}, which is not among its “values”.',
    it: 'Vale {found}, che non è tra i suoi “values”.',
  },
  notCounted: {
    en: 'A meter or a row of boxes needs a number and a maximum, not {found}.',
    it: 'Una barra o una fila di caselle richiede un numero e un massimo, non {found}.',
  },
  refusesLate: {
    en: 'It throws a refusal, which would stop the odds: “{cause}” Return that from “refuse”.',
    it: 'Lancia un rifiuto, che fermerebbe il calcolo delle probabilità: “{cause}” Restituiscilo da “refuse”.',
  },
  loops: {
    en: 'It was still running after {seconds} seconds, so it probably loops for ever. Nothing more was checked.',
    it: 'Dopo {seconds} secondi era ancora in esecuzione, quindi probabilmente non termina mai. Non è stato controllato altro.',
  },
  rollsOn: {
    en: 'It rolled {most, number} dice without coming to an end, so it probably rolls for ever. Nothing more was checked.',
    it: 'Ha tirato {most, number} dadi senza arrivare a una fine, quindi probabilmente non smette mai. Non è stato controllato altro.',
  },
  asksOn: {
    en: 'It asked for {most, number} choices without coming to an end, so it probably asks for ever. Nothing more was checked.',
    it: 'Ha chiesto {most, number} scelte senza arrivare a una fine, quindi probabilmente non smette mai. Non è stato controllato altro.',
  },
  effectValue: {
    en: 'It gives “affect” {found} as “{name}”. Each value is a number, a word, true, false or null.',
    it: 'Passa ad “affect” {found} come “{name}”. Ogni valore è un numero, una parola, true, false o null.',
  },
  unreached: {
    en: 'No campaign reached it, so it is not checked. {example, select, true {Not even its “example” was taken} other {Give it an “example” that can be taken}}. The last try was refused: {cause}',
    it: 'Nessuna campagna l’ha raggiunta, quindi non è controllata. {example, select, true {Non è riuscito nemmeno il suo “example”} other {Dalle un “example” che si possa eseguire}}. L’ultimo tentativo è stato rifiutato: {cause}',
  },
  untaken: {
    en: 'No campaign reached it, so it is not checked: it was never refused, but it applied to nobody.',
    it: 'Nessuna campagna l’ha raggiunta, quindi non è controllata: non è mai stata rifiutata, ma non si è applicata a nessuno.',
  },
  link: { en: 'Its step cannot be taken: {cause}', it: 'Il suo passo non si può eseguire: {cause}' },
  throws: { en: 'It fails: {cause}', it: 'Dà errore: {cause}' },
  plain: '{cause}',
};

export const REFUSALS = {
  unknownRulebook: { en: 'There is no rulebook “{typed}”.', it: 'Non esiste il regolamento “{typed}”.' },
  noSheet: {
    en: 'No random “{name}” sheet passed its schema, so nothing could be checked. Give its fields bounds or defaults that fit together.',
    it: 'Nessuna scheda “{name}” casuale ha superato lo schema, quindi non si è potuto controllare nulla. Dai ai campi limiti o valori predefiniti compatibili.',
  },
};
