/** Why the engine refuses a step. */
export const REFUSALS = {
  notAStep: { en: 'A step needs “do”, as in “do: add”.', it: 'Un passo richiede “do”, come in “do: add”.' },
  unknownStep: { en: 'There is no step “{typed}”.', it: 'Non esiste il passo “{typed}”.' },
  unknownCharacter: { en: 'Nobody is called “{typed}”.', it: 'Nessuno si chiama “{typed}”.' },
  unknownStatus: { en: 'A status has no field “{typed}”.', it: 'Lo stato non ha il campo “{typed}”.' },
  unknownSide: { en: 'The encounter has no side “{typed}”.', it: 'L’incontro non ha la fazione “{typed}”.' },
  unknownSetting: { en: 'There is no setting “{typed}”.', it: 'Non esiste l’impostazione “{typed}”.' },
  unknownCounter: {
    en: 'To correct “{typed}”, say whose it is; the campaign itself has only its day and session.',
    it: 'Per correggere “{typed}” indica di chi è: la campagna ha solo giorno (day) e sessione (session).',
  },
  uncorrectable: {
    en: 'No sheet holds a value “{typed}”.',
    it: 'Nessuna scheda contiene il valore “{typed}”.',
  },
  noSuchValue: { en: 'This sheet has no {field} yet.', it: 'Questa scheda non ha ancora {field}.' },
  derived: {
    en: '{field} follows from the rest of the sheet, which makes it {value}. Correct those values instead.',
    it: '{field} dipende dal resto della scheda, che lo rende {value}. Correggi quei valori.',
  },
  nameTaken: { en: 'Someone is already called {name}.', it: 'C’è già qualcuno che si chiama {name}.' },
  nameTooLong: {
    en: 'The name {name} is too long to number.',
    it: 'Il nome {name} è troppo lungo per numerarlo.',
  },
  namedTwice: { en: '{name} is named twice.', it: '{name} compare due volte.' },
  tooManyCharacters: {
    en: 'A campaign is limited to {most} characters.',
    it: 'Una campagna ammette al massimo {most} personaggi.',
  },
  noSheet: { en: '{name} has no {sheet} sheet.', it: '{name} non ha la scheda {sheet}.' },
  noneOfSheets: {
    en: '{name} has none of the sheets that this step is for: {sheets}.',
    it: '{name} non ha nessuna delle schede a cui si applica questo passo: {sheets}.',
  },
  hasSheet: { en: '{name} already has a {sheet} sheet.', it: '{name} ha già la scheda {sheet}.' },
  whichSheet: { en: 'Give at least one sheet: {sheets}.', it: 'Indica almeno una scheda: {sheets}.' },
  whichSetting: {
    en: 'Name a setting to change or to reset.',
    it: 'Indica un’impostazione da cambiare o ripristinare.',
  },
  titleOrRulebooks: {
    en: 'Give a title, the rulebooks, or both.',
    it: 'Indica un titolo, i regolamenti o entrambi.',
  },
  oneComparison: {
    en: 'A condition takes either “is”, or “atLeast” and/or “atMost”, or for a list “has”.',
    it: 'Una condizione richiede “is”, oppure “atLeast” e/o “atMost”, oppure “has” per un elenco.',
  },
  notAList: {
    en: '{field} is not a list, so “has” cannot test it.',
    it: '{field} non è un elenco, quindi “has” non si applica.',
  },
  unlistedWord: { en: 'The list cannot hold “{typed}”.', it: 'L’elenco non può contenere “{typed}”.' },
  notANumber: {
    en: '{field} is not a number: compare it with “is”.',
    it: '{field} non è un numero: confrontalo con “is”.',
  },
  inEncounter: {
    en: '{step} must wait until the encounter has ended.',
    it: '{step} deve attendere la fine dell’incontro.',
  },
  noEncounter: {
    en: '{step} needs an encounter, and none has started.',
    it: '{step} richiede un incontro, e non ce n’è uno in corso.',
  },
  noBattle: {
    en: '{step} needs a battle, and there is none.',
    it: '{step} richiede una battaglia, e non ce n’è una in corso.',
  },
  sameKind: {
    en: 'The encounter is {kind, select, battle {a battle} other {social}} already.',
    it: 'L’incontro è già {kind, select, battle {una battaglia} other {sociale}}.',
  },
  twoSides: { en: '{name} is placed twice.', it: '{name} compare due volte nelle fazioni.' },
  tooManySides: {
    en: 'An encounter is limited to {most} sides.',
    it: 'Un incontro ammette al massimo {most} fazioni.',
  },
  twiceInOrder: {
    en: '{name} is in the turn order twice.',
    it: '{name} compare due volte nell’ordine dei turni.',
  },
  orderOrInitiatives: {
    en: 'Give the order, some initiatives, or both.',
    it: 'Indica l’ordine, delle iniziative o entrambi.',
  },
  longOrder: {
    en: 'A turn order is limited to {most} names.',
    it: 'L’ordine dei turni ammette al massimo {most} nomi.',
  },
  whoOrFoe: {
    en: 'A turn belongs to “who” or to “foe”, not both.',
    it: 'Un turno è di “who” o di “foe”, non di entrambi.',
  },
  notInEncounter: { en: '{name} is not in the encounter.', it: '{name} non partecipa all’incontro.' },
  dead: { en: '{name} is dead already.', it: '{name} è già senza vita.' },
  notDead: { en: '{name} is not dead.', it: '{name} è ancora in vita.' },
  lost: { en: '{name} is lost: nothing can bring them back.', it: 'Nulla può riportare in vita {name}.' },
  shelved: { en: '{name} is shelved.', it: '{name} è fuori scena.' },
  notShelved: { en: '{name} is not shelved.', it: '{name} è già in scena.' },
  nothingHidden: {
    en: 'The players already know how {name} stands.',
    it: 'I giocatori sanno già come sta {name}.',
  },
  diceByHand: {
    en: 'A rulebook rolled dice at the moment “{moment}”, where none may fall.',
    it: 'Un regolamento ha tirato dei dadi nel momento “{moment}”, dove non se ne tirano.',
  },
  historyAlone: { en: '{step} must be a step by itself.', it: '{step} deve essere un passo a sé.' },
  rulebookName: {
    en: 'A rulebook cannot be called “{name}”: that name is taken.',
    it: 'Un regolamento non può chiamarsi “{name}”: il nome è già in uso.',
  },
  whichStep: {
    en: 'More than one rulebook has a step “{name}”. Write the one that you mean: {steps}.',
    it: 'Più regolamenti hanno un passo “{name}”. Scrivi quello che intendi: {steps}.',
  },
  unlikeFields: {
    en: 'The rulebooks “{first}” and “{second}” both add “{name}” to this step, and declare it differently. Rename it in one.',
    it: 'I regolamenti “{first}” e “{second}” aggiungono entrambi “{name}” a questo passo, ma lo dichiarano in modo diverso. Rinominalo in uno dei due.',
  },
  listedTwice: { en: 'The list has “{name}” twice.', it: 'L’elenco contiene “{name}” due volte.' },
  tooMuchTold: {
    en: 'A step’s explanation is limited to {most, number} letters. Take it for fewer characters, or fewer days.',
    it: 'La spiegazione di un passo ammette al massimo {most, number} lettere. Fallo per meno personaggi, o meno giorni.',
  },
  tooManyRolls: {
    en: 'A step is limited to {most, number} dice, and this one was still rolling ({roll}).',
    it: 'Un passo ammette al massimo {most, number} dadi, e questo stava ancora tirando ({roll}).',
  },
  linkPart: {
    en: 'A link’s step is always for the character whose event it follows, and takes no “{part}”.',
    it: 'Il passo di un legame riguarda sempre il personaggio dell’evento, e non accetta “{part}”.',
  },
  notForLinks: {
    en: 'A link takes a step that changes one character alone, and {step} is not one.',
    it: 'Un legame esegue un passo che cambia un solo personaggio, e {step} non lo è.',
  },
  needsRulebook: {
    en: '{name} has a {sheet} sheet, and this step needs that rulebook. Load it with --rulebook FILE.',
    it: '{name} ha una scheda {sheet}, e per questo passo serve quel regolamento. Caricalo con --rulebook FILE.',
  },
  ownRulebook: {
    en: '{cause} If it belongs to a rulebook of your own, load that with --rulebook FILE.',
    it: '{cause} Se appartiene a un tuo regolamento, caricalo con --rulebook FILE.',
  },
  newerVersion: {
    en: 'The campaign was played with version {stored} of the rulebook {sheet}, which version {version} cannot read.',
    it: 'La campagna è stata giocata con la versione {stored} del regolamento {sheet}, che la versione {version} non sa leggere.',
  },
  unfitSettings: {
    en: 'The campaign’s settings do not fit version {version} of the rulebook “{name}”. {cause} Convert them in its “upgradeSettings”.',
    it: 'Le impostazioni della campagna non si adattano alla versione {version} del regolamento “{name}”. {cause} Convertile nel suo “upgradeSettings”.',
  },
  unfitKept: {
    en: 'What the rulebook “{name}” keeps on this encounter does not fit its version {version}. Convert it in its “upgradeKept”.',
    it: 'Ciò che il regolamento “{name}” conserva in questo incontro non si adatta alla sua versione {version}. Convertilo nel suo “upgradeKept”.',
  },
};
