import { type AST, RegExpParser, visitRegExpAST } from '@eslint-community/regexpp';

function compiles(pattern: string): boolean {
  try {
    new RegExp(pattern, 'u');
    return true;
  } catch {
    return false;
  }
}

function otherCase(character: string): string {
  const other = character === character.toLowerCase() ? character.toUpperCase() : character.toLowerCase();
  return other.length === 1 && other !== character ? other : '';
}

function rewritten({ raw, value, parent }: AST.Character, ignoresCase: boolean): string {
  const character = String.fromCodePoint(value);
  const isInClass = parent.type === 'CharacterClass' || parent.type === 'CharacterClassRange';
  const isSpecial = (isInClass ? /[-\\\]]/ : /[$()*+.?[\\\]^{|}]/).test(character);
  const isSound = !isSpecial && compiles(isInClass ? `[a${raw}]` : raw);
  const written = isSound ? raw : `${isSpecial ? '\\' : ''}${character}`;
  const other = ignoresCase && parent.type !== 'CharacterClassRange' ? otherCase(character) : '';
  return other === '' || isInClass ? written + other : `[${written}${other}]`;
}

/**
 * A journey's patterns are read in Unicode mode, which refuses needless escapes such as `\@`, and take no flags.
 * Gives one that matches the same texts, or `undefined` if this is no regular expression.
 */
export function journeyPattern(pattern: string, ignoresCase = false): string | undefined {
  if (!ignoresCase && compiles(pattern)) return pattern;
  const edits: { start: number; end: number; text: string }[] = [];
  try {
    visitRegExpAST(new RegExpParser().parsePattern(pattern, 0, pattern.length, { unicode: false }), {
      onCharacterEnter: (node) => edits.push({ start: node.start, end: node.end, text: rewritten(node, ignoresCase) }),
      onCharacterClassRangeLeave({ min, max, end }) {
        const [from, to] = [min, max].map(({ value }) => otherCase(String.fromCodePoint(value)));
        if (ignoresCase && from && to && from <= to) edits.push({ start: end, end, text: `${from}-${to}` });
      },
    });
  } catch {
    return undefined;
  }
  const result = edits.reduceRight((all, { start, end, text }) => all.slice(0, start) + text + all.slice(end), pattern);
  return compiles(result) ? result : undefined;
}

/** One pattern that matches only what each of these does. */
export function allPatterns(patterns: readonly string[]): string | undefined {
  if (patterns.length < 2) return patterns[0];
  const ahead = (each: string): string => (/^\^[^|]*$/.test(each) ? `(?=${each.slice(1)})` : `(?=[^]*(?:${each}))`);
  return `^${patterns.map(ahead).join('')}`;
}

const TIME = '([01]\\d|2[0-3]):[0-5]\\d';
const MONTH = '\\d{4}-(0[1-9]|1[0-2])';
const DATE = `${MONTH}-(0[1-9]|[12]\\d|3[01])`;
const SECONDS_AND_ZONE = `:[0-5]\\d(\\.\\d+)?(Z|[+-]${TIME})`;
const BYTE = '(25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)';

/** Kinds of text that have no field of their own, by their names in HTML and in JSON Schema. */
export const TEXT_FORMATS = new Map([
  ['clock', { pattern: `^${TIME}(:[0-5]\\d)?$`, placeholder: '14:30' }],
  ['datetime-local', { pattern: `^${DATE}T${TIME}(:[0-5]\\d)?$`, placeholder: '2030-12-31T14:30' }],
  ['month', { pattern: `^${MONTH}$`, placeholder: '2030-12' }],
  ['week', { pattern: '^\\d{4}-W(0[1-9]|[1-4]\\d|5[0-3])$', placeholder: '2030-W52' }],
  ['color', { pattern: '^#[0-9A-Fa-f]{6}$', placeholder: '#336699' }],
  ['time', { pattern: `^${TIME}${SECONDS_AND_ZONE}$`, placeholder: '14:30:00Z' }],
  ['date-time', { pattern: `^${DATE}T${TIME}${SECONDS_AND_ZONE}$`, placeholder: '2030-12-31T14:30:00Z' }],
  ['uri', { pattern: '^[A-Za-z][A-Za-z\\d+.\\-]*:\\S+$', placeholder: 'https://example.com' }],
  ['uuid', { pattern: '^[\\dA-Fa-f]{8}(-[\\dA-Fa-f]{4}){3}-[\\dA-Fa-f]{12}$', placeholder: undefined }],
  ['ipv4', { pattern: `^(${BYTE}\\.){3}${BYTE}$`, placeholder: '192.0.2.1' }],
  ['email', { pattern: '^[^\\s@]+@[^\\s@]+\\.[^\\s@]{2,}$', placeholder: undefined }],
]);
