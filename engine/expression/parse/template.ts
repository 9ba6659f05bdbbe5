import type { Problem, TemplatePiece } from '../contract.ts';
import { MAX_LENGTH } from './limits.ts';

/**
 * Cuts a template into its text and the sources of its `{{…}}` holes; `offset` is where a source starts.
 * Empty text is left out, and so is a hole that is empty or never closed, which is reported instead.
 */
export function splitTemplate(template: string): { pieces: TemplatePiece[]; problems: Problem[] } {
  const pieces: TemplatePiece[] = [];
  const problems: Problem[] = [];
  let at = 0;
  for (let open = template.indexOf('{{'); open >= 0; open = template.indexOf('{{', at)) {
    if (open > at) pieces.push({ text: template.slice(at, open) });
    const offset = open + 2;
    const { end, closed } = findEnd(template, offset);
    const source = template.slice(offset, end);
    at = closed ? end + 2 : end;
    if (closed && source.trim() !== '') {
      pieces.push({ source, offset });
    } else {
      const message = closed
        ? 'There is nothing between {{ and }}. Put an expression there, or remove them.'
        : 'This {{ is never closed. End the expression with }}.';
      problems.push({ rule: 'expression-syntax', message, offset: open, length: closed ? at - open : 2 });
    }
  }
  if (at < template.length) pieces.push({ text: template.slice(at) });
  return { pieces, problems };
}

function findEnd(template: string, start: number): { end: number; closed: boolean } {
  let braces = 0;
  let quote: string | undefined;
  const last = Math.min(template.length - 1, start + MAX_LENGTH);
  for (let at = start; at <= last; at++) {
    const character = template[at];
    if (quote) {
      if (character === '\\') at++;
      else if (character === quote) quote = undefined;
    } else if (character === "'" || character === '"') {
      quote = character;
    } else if (character === '{') {
      if (template[at + 1] === '{') break;
      braces++;
    } else if (character === '}') {
      if (braces > 0) braces--;
      else if (template[at + 1] === '}') return { end: at, closed: true };
    }
  }
  return findEndOfBrokenHole(template, start);
}

/** A hole that is too long, or whose quotes or braces do not pair, ends at the next marker, so later ones are checked. */
function findEndOfBrokenHole(template: string, start: number): { end: number; closed: boolean } {
  const marker = /\{\{|\}\}/g;
  marker.lastIndex = start;
  const found = marker.exec(template);
  return { end: found?.index ?? template.length, closed: found?.[0] === '}}' };
}
