import type { Expr } from '../../engine/expression/ast.ts';
import type { Program } from '../../engine/runtime/index.ts';

const HOLE = '…';

export const figure = (count: number): string => count.toLocaleString('en');

export const counted = (count: number, noun: string): string => `${figure(count)} ${noun}${count === 1 ? '' : 's'}`;

/** Never rounds a few to none, or nearly all to all. */
export function percent(part: number, whole: number): string {
  const share = whole > 0 ? Math.min(1, part / whole) * 100 : 0;
  if (share > 0 && share < 1) return '<1%';
  return share > 99 && share < 100 ? '>99%' : `${Math.round(share)}%`;
}

export function duration(seconds: number): string {
  if (seconds < 1) return 'under 1 s';
  const whole = Math.round(seconds);
  if (whole < 60) return `${whole} s`;
  return `${Math.floor(whole / 60)} min${whole % 60 === 0 ? '' : ` ${whole % 60} s`}`;
}

export const longDate = (day: string): string =>
  new Date(day).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

/**
 * A title or a label, with a gap for whatever differs between visits. `undefined` if all of it does. Of several
 * wordings it gives the last, and says so.
 */
export function plainText(program: Program, whole: Expr): string | undefined {
  let note = '';

  function written(expr: Expr | string | undefined): string {
    if (typeof expr === 'string') return expr;
    if (expr?.op === 'literal' && typeof expr.value === 'string') return expr.value;
    if (expr?.op === 'if') {
      note = ' (wording varies)';
      return written(expr.else);
    }
    if (expr?.op === 'read' && expr.from === 'values' && expr.path.length === 1) {
      return written(program.values[expr.path[0] ?? '']);
    }
    return expr?.op === 'text' ? expr.parts.map(written).join('') : HOLE;
  }

  const text = written(whole).trim();
  return /[\p{L}\p{N}]/u.test(text) ? text + note : undefined;
}
