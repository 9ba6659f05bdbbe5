import type { Expr } from '../../expression/ast.ts';
import { print } from '../../expression/evaluate/index.ts';
import { splitTemplate } from '../../expression/index.ts';
import type { Url } from '../../runtime/program/actions.ts';
import type { Path } from '../finding.ts';
import { report } from '../model/model.ts';
import type { At, Scope } from '../model/scope.ts';
import { text } from '../resolve/sites.ts';

/** Written text, or a compiled hole with the length that it has in its template. */
export type Piece = string | { expr: Expr; length: number };

/** A template's text and holes, each hole compiled to be printed. */
export function piecesOf(source: string, path: Path, scope: Scope): Piece[] {
  const { pieces, problems } = splitTemplate(source);
  for (const { rule, message, offset, length } of problems)
    report(scope, rule, { path, within: { offset, length } }, message);
  return pieces.map((piece) => {
    if ('text' in piece) return piece.text;
    const hole = `{{${piece.source}}}`;
    return { expr: text(hole, path, scope, piece.offset - 2), length: hole.length };
  });
}

export function compileUrl(source: string, path: Path, scope: Scope, purpose: 'fetch' | 'follow'): Url {
  return urlFrom(piecesOf(source, path, scope), { path }, scope, purpose);
}

export function urlFrom(pieces: Piece[], at: At, scope: Scope, purpose: 'fetch' | 'follow'): Url {
  const url = joinUrl(
    pieces.map((piece, index) => {
      if (typeof piece === 'string') return piece;
      const value = piece.expr;
      if (index > 0) return { value };
      // A param that begins a URL is as much the author's own text as the rest of it.
      if (value.op === 'literal') return print(value.value);
      return pieces.length === 1 || isSetting(value) ? { value, raw: true } : { value };
    }),
  );
  scope.model.urls.push({ url, at, purpose });
  return url;
}

/** Puts neighbouring texts together. */
export function joinUrl(parts: Url): Url {
  const url: Url = [];
  for (const part of parts) {
    const last = url.at(-1);
    if (typeof part === 'string' && typeof last === 'string') url[url.length - 1] = last + part;
    else if (part !== '') url.push(part);
  }
  return url;
}

/** Whether every way that the expression can go gives a value of `config`, or written text. */
function isSetting(expr: Expr): boolean {
  if (expr.op === '??') return isSetting(expr.left) && isSetting(expr.right);
  if (expr.op === 'if') return isSetting(expr.then) && isSetting(expr.else);
  if (expr.op === 'get') return isSetting(expr.of);
  return expr.op === 'literal' || (expr.op === 'read' && expr.from === 'config');
}
