import { writeExpression } from '../../describe/expression.ts';
import type { Expr } from '../../expression/ast.ts';
import { pluralCategories } from '../../expression/evaluate/locale.ts';
import { walk } from '../../expression/index.ts';
import type { Rich } from '../../runtime/program/blocks.ts';
import { isPlural, printedIn } from './printed.ts';

/** What a text is made from, apart from its words. */
interface Makings {
  /** Each as a message names it. */
  needed: Set<string>;
  /** The numbers that it may choose a plural by, which one language needs and another does not. */
  counts: Set<string>;
  /** Those that it does. */
  plurals: { count: string; words: number }[];
}

/** A translation may print a date or a number in another style. */
const STYLED = ['formatDate', 'formatNumber', 'money'];

function gather(expr: Expr, makings: Makings): void {
  if (expr.op === 'literal') return;
  const printed = printedIn(expr);
  if (!printed) {
    const [styled] = expr.op === 'function' && STYLED.includes(expr.name) ? expr.args : [];
    const isStyled = styled !== undefined && styled.op !== 'arrow' && expr.op === 'function';
    makings.needed.add(`{{${writeExpression(isStyled ? { ...expr, args: [styled] } : expr)}}}`);
    walk(expr, (inner) => makings.counts.add(writeExpression(inner)));
    return;
  }
  const { decidedBy, parts } = printed;
  if (decidedBy && isPlural(expr)) makings.plurals.push({ count: writeExpression(decidedBy), words: parts.length });
  else if (decidedBy)
    makings.needed.add(`${expr.op === 'if' ? 'the condition' : 'the list'} ${writeExpression(decidedBy)}`);
  for (const part of parts) gather(part, makings);
}

function gatherRich(rich: Rich, makings: Makings): void {
  for (const node of rich) {
    if (typeof node === 'string') continue;
    if ('op' in node) {
      gather(node, makings);
      continue;
    }
    const [start] = node.url ?? [];
    const site = typeof start === 'string' && /^([a-z]+:)?\/\/[^/?#]+|^[a-z]+:/i.exec(start)?.[0];
    if (node.url) makings.needed.add(site ? `a link to ${site}` : 'a link');
    for (const part of node.url ?? []) if (typeof part !== 'string') gather(part.value, makings);
    gatherRich(node.children, makings);
  }
}

function makingsOf(text: Expr | Rich): Makings {
  const makings: Makings = { needed: new Set(), counts: new Set(), plurals: [] };
  gatherRich('op' in text ? [text] : text, makings);
  return makings;
}

/** One sentence for each way in which a translation differs from its source in more than words. */
export function differences(wanted: readonly string[], given: readonly string[]): string[] {
  const lacking = wanted.filter((hole) => !given.includes(hole));
  const extra = given.filter((hole) => !wanted.includes(hole));
  return [
    ...(lacking.length > 0 ? [`This translation leaves out ${lacking.join(' and ')}, which the original has.`] : []),
    ...(extra.length > 0 ? [`This translation has ${extra.join(' and ')}, which the original does not.`] : []),
  ];
}

export function mismatchesOf(source: Expr | Rich, translated: Expr | Rich, locale: string): string[] {
  const [before, after] = [makingsOf(source), makingsOf(translated)];
  const counts = new Set([...before.counts, ...before.plurals.map(({ count }) => count)]);
  const categories = pluralCategories(locale);
  const ofPlurals = after.plurals.flatMap(({ count, words }) => {
    if (!counts.has(count)) return [`This translation counts ${count} for a plural, which the original does not read.`];
    const forms = `${locale} has these forms: ${categories.join(', ')}.`;
    return words > Math.max(categories.length, 2) ? [`This plural has ${words} words, but ${forms}`] : [];
  });
  return [...differences([...before.needed], [...after.needed]), ...ofPlurals];
}
