import fc from 'fast-check';

type Kind = 'number' | 'text' | 'boolean' | 'numbers' | 'texts';

/**
 * Forms whose meaning is JavaScript's own. `#kind` is a part of that kind, and `x` is always a number, in scope or
 * as an arrow's parameter. Numbers stay multiples of a small power of two, so that rounding changes nothing.
 */
const FORMS: Record<Kind, string[]> = {
  number: [
    '(#number + #number)',
    '(#number - #number * 3)',
    '(#number / 2)',
    '(#number % 7)',
    '(- #number)',
    '(#boolean ? #number : #number)',
    '#text.length',
    '#texts.length',
    '#text.indexOf(#text)',
    '#numbers.indexOf(#number)',
    '#numbers.findIndex(x => #boolean)',
    '(#numbers.find(x => #boolean) ?? #number)',
    '(#numbers[1] ?? #number)',
    '({ k: #number }).k',
    'min(#number, #number)',
    'max(#number, #number)',
    'abs(#number)',
    'roundUp(#number)',
    'roundDown(#number)',
  ],
  text: [
    '(#text + #text)',
    '(#text + #number)',
    '(#boolean + #text)',
    '(#boolean ? #text : #text)',
    '#text.trim()',
    '#text.toUpperCase()',
    '#text.toLowerCase()',
    '#text.slice(#number)',
    '#text.slice(#number, #number)',
    '#text.replaceAll(#text, #text)',
    '#text.padStart(#number % 9, #text)',
    '#texts.join(#text)',
    '#numbers.join()',
  ],
  boolean: [
    '(!#boolean)',
    '(#boolean && #boolean || #boolean)',
    '(#boolean === #boolean)',
    ...['===', '!==', '<', '<=', '>', '>='].flatMap((op) => [`(#number ${op} #number)`, `(#text ${op} #text)`]),
    '#text.includes(#text)',
    '#text.startsWith(#text)',
    '#text.endsWith(#text)',
    '#texts.includes(#text)',
    '#numbers.some(x => #boolean)',
    '#numbers.every(x => #boolean)',
  ],
  numbers: [
    '[#number, #number]',
    '#numbers.concat(#numbers, #number)',
    '#numbers.slice(#number, #number)',
    '#numbers.map(x => #number)',
    '#texts.map((t, x) => t.length + #number)',
    '#numbers.filter(x => #boolean)',
    '#numbers.flatMap(x => #numbers)',
  ],
  texts: ['[#text]', '#text.split(#text)', '#numbers.map(x => #text)', '#texts.concat(#texts)'],
};

const word = fc.string({ unit: fc.constantFrom('a', 'b', 'B', ' ', 'é', '1'), maxLength: 4 });
const small = fc.integer({ min: -9, max: 9 });

const LEAVES: Record<Kind, fc.Arbitrary<string>> = {
  number: fc.oneof(
    fc.constant('x'),
    small.map((value) => `(${value})`),
  ),
  text: fc.oneof(
    fc.constant('s'),
    word.map((value) => `'${value}'`),
  ),
  boolean: fc.constantFrom('b', 'true', 'false'),
  numbers: fc.constantFrom('xs', '[]'),
  texts: fc.constant('ss'),
};

function sourcesOf(depth: number): Record<string, fc.Arbitrary<string>> {
  if (depth === 0) return LEAVES;
  const parts = sourcesOf(depth - 1);
  const filled = (form: string) =>
    fc
      .tuple(...form.split(/#(\w+)/).map((piece, at) => (at % 2 ? parts[piece] : fc.constant(piece))))
      .map((pieces) => pieces.join(''));
  return Object.fromEntries(
    Object.entries(FORMS).map(([kind, forms]) => [kind, fc.oneof(parts[kind], ...forms.map(filled))]),
  );
}

export const wellTypedSource = fc.oneof(...[1, 2, 4].flatMap((depth) => Object.values(sourcesOf(depth))));

export const wellTypedData = fc.record({
  x: small,
  s: word,
  b: fc.boolean(),
  xs: fc.array(small, { maxLength: 4 }),
  ss: fc.array(word, { maxLength: 4 }),
});
