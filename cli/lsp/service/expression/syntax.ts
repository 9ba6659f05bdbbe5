import type { Range } from '../json/tokens.ts';

/** A piece of an expression that may be half typed. */
export interface Word extends Range {
  kind: 'name' | 'number' | 'text' | 'mark';
  text: string;
}

/** An arrow function whose body has begun and not ended. */
export interface OpenArrow {
  params: string[];
  /** The source of the list whose items it is given. */
  list: string;
}

const WORD = /([\p{L}_$][\p{L}\d_$]*)|(\d+(?:\.\d+)?)|('(?:[^'\\]|\\.)*'?|"(?:[^"\\]|\\.)*"?)|=>|[=!]==?|\?\.|\S/gu;

export function wordsOf(source: string): Word[] {
  return Array.from(source.matchAll(WORD), ({ 0: text, 1: name, 2: number, 3: quoted, index }) => ({
    kind: name ? 'name' : number ? 'number' : quoted ? 'text' : 'mark',
    text,
    start: index,
    end: index + text.length,
  }));
}

export const isDot = (word: Word | undefined): boolean => word?.text === '.' || word?.text === '?.';
const opens = (word: Word | undefined): boolean => word?.kind === 'mark' && '([{'.includes(word.text);
const closes = (word: Word | undefined): boolean => word?.kind === 'mark' && ')]}'.includes(word.text);

export function sourceOf(words: Word[]): string {
  return words.map(({ text }) => text).join('');
}

/** The innermost bracket that is still open after the first `count` words, or -1. */
function openBracket(words: Word[], count: number): number {
  let depth = 0;
  for (let index = count - 1; index >= 0; index--) {
    if (closes(words[index])) depth++;
    else if (opens(words[index]) && depth-- === 0) return index;
  }
  return -1;
}

/** The operand that the words end with, such as `a.b[0].find(x => x.c)`. */
export function lastOperand(words: Word[]): Word[] {
  let start = words.length;
  for (let word = words[start - 1]; word; word = words[start - 1]) {
    if (closes(word)) {
      start = Math.max(0, openBracket(words, start - 1));
    } else if (word.kind === 'mark') {
      break;
    } else if (isDot(words[--start - 1])) {
      start--;
    } else {
      break;
    }
  }
  return words.slice(start);
}

/** The call that the words end inside: its name, what it is called on, and its arguments so far. */
export function openCall(words: Word[]): { name: string; receiver: Word[]; args: Word[][] } | undefined {
  const bracket = openBracket(words, words.length);
  const name = words[bracket - 1];
  if (words[bracket]?.text !== '(' || name?.kind !== 'name') return undefined;
  const args: Word[][] = [[]];
  let depth = 0;
  for (const word of words.slice(bracket + 1)) {
    depth += Number(opens(word)) - Number(closes(word));
    if (depth === 0 && word.text === ',') args.push([]);
    else args.at(-1)?.push(word);
  }
  return { name: name.text, receiver: isDot(words[bracket - 2]) ? lastOperand(words.slice(0, bracket - 2)) : [], args };
}

/** The arrow functions that the words end inside, outermost first. */
export function openArrows(words: Word[]): OpenArrow[] {
  const arrows: OpenArrow[] = [];
  for (let count = words.length; count > 0; count = openBracket(words, count)) {
    const call = openCall(words.slice(0, count));
    const argument = call?.args.at(-1) ?? [];
    const arrow = argument.findIndex(({ text }) => text === '=>');
    const head = argument.slice(0, Math.max(0, arrow));
    if (!call || !/^([^\s().]+|\([^().]*\))$/.test(sourceOf(head))) continue;
    const params = head.filter(({ kind }) => kind === 'name').map(({ text }) => text);
    arrows.unshift({ params, list: sourceOf(call.receiver.length > 0 ? call.receiver : (call.args[0] ?? [])) });
  }
  return arrows;
}
