import { declarations } from '../../dist/api/views/declarations.js';

const SHAPES = {
  'a dotted path': /\b[a-z][\w-]*\.[a-z][\w.]*/gi,
  'a camelCase name': /\b[a-z]{2,}[A-Z]\w*/g,
  'a program’s value': /\b(true|false|null|undefined|NaN|Infinity)\b/g,
  JSON: /[{}]|\["|":|\[\]|\[object/g,
  'a regular expression': /\\[dwsp]|\^[[(]|\(\?[:=!<]|\][+*]|\$\//g,
};

/** Addresses, files, full column headers, a game’s name and the title of an article are shown as they are. */
const VERBATIM =
  /\bhttps?:\/\/\S+|(?<!\S)\/\S+\/\S+|\S*\.(scarbook|json|csv|yaml|txt|md)\b|“[^”]+”, Take on Rules|\bDCC\b|Blades in the Dark|(?<=[,;])(blades|dcc|fifth-edition) \w+(?=[,;])/g;

/** Ids that Italian players use too, or that are Italian words. */
const ALSO_ITALIAN = new Set(
  'trauma shock stress indulge note extra dice in hp int dex phy men spi ast'.split(' '),
);

/** A field's id that is also the name of a side, which is quoted. */
const SIDE = 'foes';

function namesIn(form) {
  if (form.type === 'group') return fieldNames(form.fields);
  return form.item ? namesIn(form.item) : form.type === 'choice' ? form.options : [];
}

function fieldNames(fields) {
  return Object.entries(fields).flatMap(([name, form]) => [name, ...namesIn(form)]);
}

/** The id of every step, rulebook, link, field, choice, reading and message. */
function idsOf(rules) {
  const { rulebooks, steps, settings } = declarations(rules, 'en');
  const declared = [
    ...steps.flatMap(({ name, fields }) => [name, ...fieldNames(fields)]),
    ...fieldNames(Object.assign({}, ...Object.values(settings))),
    ...rulebooks.flatMap(({ name, correctable }) => [
      name,
      ...fieldNames(correctable),
      ...Object.entries(rules.rulebook(name).status).flatMap(([field, { values = [] }]) => [
        `${name}.${field}`,
        ...values,
      ]),
    ]),
    ...rules.rulebooks.flatMap((book) => Object.keys({ ...book.messages, ...book.openMessages })),
  ];
  return [...new Set(declared.flatMap((id) => id.split('.')))].filter((id) => /^[a-z][a-z-]+$/i.test(id));
}

const anyOf = (words, flags) => new RegExp(`(?<![\\p{L}’-])(${words.join('|')})(?![\\p{L}’-])`, flags);

/** Returns a function that lists the code in some texts, each piece once, with a line that has it. */
export function codeFinder(rules, language) {
  const ids = idsOf(rules);
  // A label that nobody wrote is made by spelling its id out, which is English.
  const spelled = ids.map((id) => id.replace(/(?<=[a-z])(?=[A-Z])|-/g, ' ').toLowerCase());
  const english = spelled.filter((word) => !ALSO_ITALIAN.has(word));
  const patterns = Object.entries({
    ...SHAPES,
    'a kebab-case id': anyOf(
      ids.filter((id) => id.includes('-')),
      'gu',
    ),
    'a quoted id': new RegExp(`“(${ids.filter((id) => /^[a-z]/.test(id) && id !== SIDE).join('|')})”`, 'g'),
    ...(language === 'it' && { 'an English id': anyOf(english, 'giu') }),
  });
  // A credit quotes a title or a licence.
  const credits = declarations(rules, language).rulebooks.flatMap(({ credit }) => credit || []);
  return (...texts) => {
    const lines = new Set(texts.flat(Infinity).flatMap((text) => text.split('\n')));
    const found = new Map();
    for (const line of lines) {
      const prose = credits.reduce((left, credit) => left.replace(credit, ''), line).replace(VERBATIM, '');
      for (const [kind, pattern] of patterns) {
        for (const code of prose.match(pattern) ?? [])
          found.set(code, `${kind}: ${code}, in “${line.trim()}”`);
      }
    }
    return [...found.values()];
  };
}
