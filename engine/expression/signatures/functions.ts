import { DATE_STYLES } from '../evaluate/locale.ts';
import { ANY, BOOLEAN, DATE, listOf, NUMBER, objectOf, TEXT } from '../types/type.ts';
import { optional, required, type Parameter, type Signature } from './signature.ts';

const X = required('x', NUMBER);
const LIST = required('list', listOf(ANY));
const A_DATE = required('date', DATE);
const SPAN = [required('earlier', DATE), required('later', DATE)];
const NUMBERS = [{ ...required('x', NUMBER, listOf(NUMBER)), repeats: true }];
const SAME_ITEMS: Signature['result'] = { words: 'a list', from: ({ item }) => listOf(item) };

function define(name: string, parameters: Parameter[], result: Signature['result'], description: string): Signature {
  return { name, parameters, result, description };
}

export const FUNCTIONS: Signature[] = [
  define(
    'plural',
    [required('count', NUMBER), required('one', TEXT), { ...required('many', TEXT), repeats: true }],
    TEXT,
    'The first word for a count of one, else the second. A language with more forms takes a word for each.',
  ),
  define('text', [{ name: 'value', takes: 'printable' }], TEXT, 'The value as a template prints it.'),
  define(
    'parseJson',
    [required('text', TEXT)],
    { words: 'any value', from: ({ args: [text] }) => (text?.kind === 'text' ? text.content : undefined) ?? ANY },
    "The data in a text that holds JSON, or null. Lint checks its keys if the text's schema has a contentSchema.",
  ),
  define(
    'hasWord',
    [required('text', TEXT), required('word', TEXT)],
    BOOLEAN,
    'Whether the text has the whole word, in capitals or not. Anything but a letter or digit ends a word.',
  ),
  define('digitsOf', [required('text', TEXT)], TEXT, 'Its digits alone.'),
  define(
    'passesLuhn',
    [required('text', TEXT)],
    BOOLEAN,
    "Whether its check digit is right, as a card number's is. Spaces and hyphens are skipped.",
  ),
  define(
    'isRoutingNumber',
    [required('text', TEXT)],
    BOOLEAN,
    "Whether it has the nine digits and the checksum of a US bank's routing number.",
  ),
  define(
    'isYes',
    [required('value', TEXT, BOOLEAN)],
    BOOLEAN,
    "Whether it is true, 'true', 'Y' or 'yes', in capitals or not. Never null.",
  ),

  define(
    'withQuery',
    [required('url', TEXT), required('parameters', objectOf({}, ANY))],
    TEXT,
    "The address with these parameters set and percent-encoded. Those that are null or '' are skipped.",
  ),
  define('pathOf', [required('url', TEXT)], TEXT, 'The path of an address, without its host or query.'),

  define('sum', [required('list', listOf(NUMBER))], NUMBER, 'The total of the numbers, skipping null.'),
  define(
    'sortBy',
    [LIST, { name: 'x => key', takes: 'order' }],
    SAME_ITEMS,
    'The items from the lowest key to the highest, with null last. Ties keep their order. Capitals sort before small letters.',
  ),
  define(
    'groupBy',
    [LIST, { name: 'x => key', takes: 'arrow' }],
    {
      words: 'a list of { key, items }',
      from: ({ item, args }) => listOf(objectOf({ key: args[1] ?? ANY, items: listOf(item) })),
    },
    'The items gathered by key, in the order that the keys first appear.',
  ),
  define('unique', [LIST], SAME_ITEMS, 'The list without repeats.'),
  define(
    'range',
    [required('from', NUMBER), required('to', NUMBER)],
    listOf(NUMBER),
    'The whole numbers from one to the other, both included. Null if there are over 1000.',
  ),

  define('min', NUMBERS, NUMBER, 'The lowest of some numbers, or of a list of them.'),
  define('max', NUMBERS, NUMBER, 'The highest of some numbers, or of a list of them.'),
  define(
    'between',
    [required('x', NUMBER, DATE), { name: 'from', takes: 'bound' }, { name: 'to', takes: 'bound' }],
    BOOLEAN,
    'Whether a number or a date is within the bounds, both included. A null bound is no limit.',
  ),
  define('abs', [X], NUMBER, 'The number without its sign.'),
  define('round', [X, optional('places', NUMBER)], NUMBER, 'Rounds to 0 or more places, halves away from zero.'),
  define('roundUp', [X, optional('step', NUMBER)], NUMBER, 'Rounds up to a multiple of the step, 1 by default.'),
  define('roundDown', [X, optional('step', NUMBER)], NUMBER, 'Rounds down to a multiple of the step, 1 by default.'),
  define(
    'number',
    [required('text', TEXT, NUMBER)],
    NUMBER,
    'The number in a text such as "1234.5", or null. The decimal mark is a point in every locale.',
  ),

  define('daysBetween', SPAN, NUMBER, 'The days from one date to another.'),
  define('monthsBetween', SPAN, NUMBER, 'The completed months from one date to another.'),
  define('yearsBetween', SPAN, NUMBER, 'The completed years from one date to another, such as an age.'),
  define(
    'addDays',
    [A_DATE, required('days', NUMBER)],
    DATE,
    'The date that many days later, or earlier for a negative count.',
  ),
  define('addMonths', [A_DATE, required('months', NUMBER)], DATE, "That many months later, held to the month's end."),
  define('addYears', [A_DATE, required('years', NUMBER)], DATE, "That many years later, held to the month's end."),
  define('year', [A_DATE], NUMBER, 'The year of a date.'),
  define('month', [A_DATE], NUMBER, 'The month of a date, from 1 to 12.'),
  define('day', [A_DATE], NUMBER, 'The day of the month, from 1 to 31.'),
  define(
    'atOffset',
    [required('time', TEXT), required('offset', TEXT)],
    TEXT,
    "An ISO 8601 time as the clock shows it at an offset from UTC, such as '-05:00'.",
  ),

  define('money', [X], TEXT, "An amount in the journey's currency, written for the visitor's locale."),
  define(
    'formatNumber',
    [X, optional('places', NUMBER)],
    TEXT,
    "A number written for the visitor's locale, with exactly that many places if they are given.",
  ),
  define(
    'formatMask',
    [required('text', TEXT), required('mask', TEXT)],
    TEXT,
    "The text laid into a mask such as '(###) ###-####', or as it is if it does not fit.",
  ),
  define(
    'formatDate',
    [A_DATE, optional('style', { kind: 'text', options: DATE_STYLES })],
    TEXT,
    "A date written for the visitor's locale, in the style 'short', 'medium', 'long' (the default) or 'full'.",
  ),
];
