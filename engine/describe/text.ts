import type { Expr } from '../expression/ast.ts';
import type { Url } from '../runtime/program/actions.ts';
import type { Rich } from '../runtime/program/blocks.ts';
import { writeExpression } from './expression.ts';

export function writeTemplate(expr: Expr): string {
  if (expr.op === 'text')
    return expr.parts.map((part) => (typeof part === 'string' ? part : writeTemplate(part))).join('');
  return expr.op === 'literal' && typeof expr.value === 'string' ? expr.value : `{{${writeExpression(expr)}}}`;
}

/** A hole stays a hole even if it is constant, because it is percent-encoded and written text is not. */
export function writeUrl(url: Url): string {
  return url.map((part) => (typeof part === 'string' ? part : `{{${writeExpression(part.value)}}}`)).join('');
}

/** As Markdown. */
export function writeRich(rich: Rich): string {
  return rich.map(writePiece).join('').trimEnd();
}

function writePiece(piece: Rich[number]): string {
  if (typeof piece === 'string') return piece.replace(/[\\*`[]|^(?=- )|(?<=^\d+)(?=\. )/g, '\\$&');
  if ('op' in piece) return writeTemplate(piece);
  const inside = piece.children.map(writePiece);
  switch (piece.tag) {
    case 'p':
      return `${inside.join('')}\n\n`;
    case 'strong':
      return `**${inside.join('')}**`;
    case 'em':
      return `*${inside.join('')}*`;
    case 'code':
      return `\`${inside.join('')}\``;
    case 'br':
      return '\n';
    case 'a':
      return `[${inside.join('')}](${writeUrl(piece.url ?? [])})`;
    case 'li':
      return inside.join('').trimEnd().replaceAll('\n', '\n  ');
    case 'ul':
    case 'ol':
      return `${inside.map((item, index) => `${piece.tag === 'ul' ? '-' : `${index + 1}.`} ${item}`).join('\n')}\n\n`;
  }
}
