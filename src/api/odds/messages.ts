export const FAULTS = {
  busy: {
    en: 'Too many questions are waiting for their odds. Try again in a moment.',
    it: 'Troppe domande aspettano le loro probabilità. Riprova tra un momento.',
  },
  slow: {
    en: 'These odds took over {seconds, number} seconds, and were given up.',
    it: 'Il calcolo ha superato i {seconds, number} secondi ed è stato abbandonato.',
  },
  memory: {
    en: 'These odds need over {megabytes, number} MB of memory.',
    it: 'Il calcolo richiede più di {megabytes, number} MB di memoria.',
  },
  edited: {
    en: '{file} has changed since scarbook started. Restart scarbook, so that play and odds follow the same rules.',
    it: '{file} è cambiato dopo l’avvio di scarbook. Riavvia scarbook, così gioco e probabilità seguono le stesse regole.',
  },
  stopped: { en: 'The odds were cancelled.', it: 'Il calcolo è stato annullato.' },
  crashed: {
    en: 'The odds could not be worked out: {cause}',
    it: 'Impossibile calcolare le probabilità: {cause}',
  },
};
