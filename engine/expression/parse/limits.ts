import { tokTypes, type Token, type TokenType } from 'acorn';

export const MAX_LENGTH = 4000;
export const MAX_NESTING = 64;

const { parenL, bracketL, braceL, dollarBraceL, parenR, bracketR, braceR } = tokTypes;
const OPENERS = new Set([parenL, bracketL, braceL, dollarBraceL]);
const CLOSERS = new Set([parenR, bracketR, braceR]);
const PREFIXES = new Set([tokTypes.prefix, tokTypes.plusMin]);
const CONTINUES_OPERAND = new Set([tokTypes.dot, tokTypes.questionDot, parenL, bracketL]);
const ENDS_OPERAND = new Set([
  ...CLOSERS,
  ...[tokTypes.name, tokTypes.num, tokTypes.string, tokTypes._null, tokTypes._true, tokTypes._false],
]);

/**
 * Gives a function that takes each token in turn and says how deep it is nested, so that parsing can stop before the
 * stack is at risk. Brackets, prefix operators and the middle of a `? :` nest. Chains such as `a + b + c`, `a.b.c`
 * and `a ? b : c ? d : e` do not.
 */
export function createNestingGauge(): (token: Token) => number {
  const open: TokenType[] = [];
  let afterOperand = false;
  return ({ type }) => {
    if (afterOperand && !CONTINUES_OPERAND.has(type)) {
      open.length = open.findLastIndex((each) => !PREFIXES.has(each)) + 1;
    }
    if (OPENERS.has(type) || type === tokTypes.question || (PREFIXES.has(type) && !afterOperand)) open.push(type);
    else if (CLOSERS.has(type) || (type === tokTypes.colon && open.at(-1) === tokTypes.question)) open.pop();
    afterOperand = ENDS_OPERAND.has(type);
    return open.length;
  };
}
