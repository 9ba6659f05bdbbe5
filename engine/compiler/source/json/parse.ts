import { printParseErrorCode, visit, type JSONVisitor } from 'jsonc-parser';
import { isForbiddenName, type Json } from '../../../expression/json.ts';
import type { Finding, Path } from '../../finding.ts';
import { positionsIn, type Span } from './lines.ts';
import { hintFor } from './syntax-hints.ts';
import type { Node } from './tree.ts';

export const MAX_DEPTH = 64;

/** Something that the author wrote, or should have, and that the journey does not hold. */
export interface Dropped {
  path: Path;
  value: unknown;
}

export interface Parsed {
  /** Absent when the text is not JSON. */
  tree?: { value: Json; root: Node };
  findings: Finding[];
  dropped: Dropped[];
}

/** An object or a list whose end has not been reached. */
interface Open {
  value: Json[] | Record<string, Json>;
  children: Map<string, Node>;
  line: number;
  key: Span & { name: string };
}

/** Thrown through the parser, whose own recovery would report each fault many times over. */
class Stop extends Error {}

/** Parses JSON with comments and trailing commas. Of a repeated key, the last is kept. */
export function parse(file: string, text: string): Parsed {
  const position = positionsIn(file, text);
  const result: Parsed = { findings: [], dropped: [] };
  const stack: Open[] = [];
  let previousEnd = 0;

  const report = (rule: string, message: string, span: Span): void => {
    result.findings.push({ rule, severity: 'error', message, ...position(span) });
  };

  function add(value: Json, node: Node, path: () => Path): void {
    previousEnd = node.offset + node.length;
    const parent = stack.at(-1);
    if (parent === undefined) {
      result.tree = { value, root: node };
    } else if (Array.isArray(parent.value)) {
      parent.children.set(String(parent.value.push(value) - 1), node);
    } else if (isForbiddenName(parent.key.name)) {
      report('reserved-name', reservedName(parent.key.name), parent.key);
      result.dropped.push({ path: path(), value });
    } else {
      const { name } = parent.key;
      const earlier = parent.children.get(name)?.key;
      if (earlier) {
        const message = `"${name}" is already given on line ${position(earlier).line}. Remove or rename one of the two.`;
        report('duplicate-key', message, parent.key);
        result.dropped.push({ path: path(), value: parent.value[name] });
      }
      parent.value[name] = value;
      parent.children.set(name, { ...node, key: parent.key });
    }
  }

  function begin(value: Open['value'], offset: number, line: number, path: () => Path): void {
    if (stack.length === MAX_DEPTH) {
      const message = `This is nested more than ${MAX_DEPTH} levels deep, which is the limit. Make it flatter.`;
      report('limit', message, { offset, length: 1 });
      throw new Stop();
    }
    const children = new Map<string, Node>();
    add(value, { offset, length: 1, children }, path);
    stack.push({ value, children, line: line + 1, key: { name: '', offset, length: 1 } });
  }

  /** The parser also announces an end when the text runs out. */
  function end(offset: number, length: number): void {
    if (length === 0 || offset >= text.length) return;
    stack.pop();
    previousEnd = offset + length;
  }

  const visitor: JSONVisitor = {
    onObjectBegin: (offset, _length, line, _column, path) => begin({}, offset, line, path),
    onArrayBegin: (offset, _length, line, _column, path) => begin([], offset, line, path),
    onObjectEnd: end,
    onArrayEnd: end,
    onObjectProperty(name, offset, length) {
      const parent = stack.at(-1);
      if (parent) parent.key = { name, offset, length };
      previousEnd = offset + length;
    },
    onSeparator(_character, offset) {
      previousEnd = offset + 1;
    },
    onLiteralValue(value: Json, offset, length, _line, _column, path) {
      if (value === Infinity || value === -Infinity) report('syntax', 'This number is too large.', { offset, length });
      add(value, { offset, length }, path);
    },
    onError(error, offset, length) {
      const parent = stack.at(-1);
      const open = parent && { bracket: Array.isArray(parent.value) ? '[' : '{', line: parent.line };
      const hint = hintFor({ code: printParseErrorCode(error), text, token: { offset, length }, previousEnd, open });
      report('syntax', hint.message, hint.span);
      if (!hint.recovers) throw new Stop();
    },
  };

  try {
    visit(text, visitor, { allowTrailingComma: true });
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
  }
  const unreadable = result.findings.filter(({ rule }) => rule === 'syntax' || rule === 'limit');
  return unreadable.length === 0 ? result : { findings: unreadable, dropped: [] };
}

export function reservedName(name: string): string {
  return `"${name}" is reserved, and cannot be a key, a name or an id. Choose another word.`;
}
