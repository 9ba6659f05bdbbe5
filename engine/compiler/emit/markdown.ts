import type { List, Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import type { Url } from '../../runtime/program/actions.ts';
import type { Rich, RichTag } from '../../runtime/program/blocks.ts';
import type { Path } from '../finding.ts';
import { report } from '../model/model.ts';
import type { Scope } from '../model/scope.ts';
import { spend } from '../resolve/expansion.ts';
import { writingsOf } from '../translate/written.ts';
import { type Piece, piecesOf, urlFrom } from './url.ts';

const MAX_LENGTH = 100_000;
const MAX_DEPTH = 16;

/** What the parser is told not to recognise, and so leaves as text. */
const LEFT_AS_TEXT = [
  'blockQuote',
  'codeFenced',
  'codeIndented',
  'definition',
  'headingAtx',
  'htmlFlow',
  'htmlText',
  'setextUnderline',
  'thematicBreak',
];

const MAY_HOLD_MARKUP = /[*_`[\\<&\n\r]|^\s*[-+\d]/;

// While the text is parsed, each hole is its number between two of these. Unicode keeps the character free for such
// use, and the parser takes it for a letter.
const MARK = '\uFDD0';

interface Masked {
  text: string;
  holes: Exclude<Piece, string>[];
  /** Compiles a link that starts at an offset into `text`. */
  link: (url: string, offset: number) => Url;
}

/** With `inline`, the text has no paragraphs or lists. */
export function compileRich(source: string, path: Path, scope: Scope, form: 'blocks' | 'inline'): Rich {
  const rich = parseRich(source, path, scope, form);
  writingsOf(scope)?.templates.set(rich, { source, path, scope, form });
  return rich;
}

function parseRich(source: string, path: Path, scope: Scope, form: 'blocks' | 'inline'): Rich {
  if (source.length > MAX_LENGTH) {
    const message = `This text is over the limit of ${MAX_LENGTH.toLocaleString('en')} characters. Split it into several blocks.`;
    report(scope, 'size-limit', { path }, message);
    return [];
  }
  spend(scope, path, 1 + (source.length >> 5));
  const masked = mask(source, path, scope);
  if (!MAY_HOLD_MARKUP.test(masked.text)) {
    const children = lines(masked.text.trim(), masked);
    return form === 'inline' || children.length === 0 ? children : [{ tag: 'p', children }];
  }
  const blocks = parseMarkdown(masked.text, form).flatMap((node) => convert(node, masked, 0));
  return form === 'inline' ? withoutParagraphs(blocks) : blocks;
}

const MOST_REMEMBERED = 2000;

/** A part's texts are compiled at each use, and an editor compiles them all at each change. Nothing alters a tree. */
const remembered = new Map<string, Nodes[]>();

function parseMarkdown(text: string, form: 'blocks' | 'inline'): Nodes[] {
  const key = `${form} ${text}`;
  const known = remembered.get(key);
  if (known) return known;
  const disabled = form === 'inline' ? [...LEFT_AS_TEXT, 'list'] : LEFT_AS_TEXT;
  const { children } = fromMarkdown(text, { extensions: [{ disable: { null: disabled } }] });
  if (remembered.size === MOST_REMEMBERED) remembered.clear();
  remembered.set(key, children);
  return children;
}

function mask(source: string, path: Path, scope: Scope): Masked {
  const holes: Masked['holes'] = [];
  const text = piecesOf(source, path, scope)
    .map((piece) =>
      typeof piece === 'string' ? piece.replaceAll(MARK, '\uFFFD') : `${MARK}${holes.push(piece) - 1}${MARK}`,
    )
    .join('');
  const link = (url: string, start: number): Url => {
    const offset = unmask(text.slice(0, start), holes).reduce((total, piece) => total + piece.length, 0);
    return urlFrom(unmask(url, holes), { path, within: { offset, length: 1 } }, scope, 'follow');
  };
  return { text, holes, link };
}

function unmask(text: string, holes: Masked['holes']): Piece[] {
  const pieces = text.split(MARK).map((part, index) => (index % 2 === 0 ? part : (holes[Number(part)] ?? '')));
  return pieces.filter((piece) => piece !== '');
}

function lines(text: string, { holes }: Masked): Rich {
  return text.split(/\r\n?|\n/).flatMap((line, index): Rich => {
    const pieces = unmask(line, holes).map((piece) => (typeof piece === 'string' ? piece : piece.expr));
    return index === 0 ? pieces : [{ tag: 'br', children: [] }, ...pieces];
  });
}

function convert(node: Nodes, masked: Masked, depth: number): Rich {
  const start = node.position?.start.offset ?? 0;
  const asWritten = (): Rich => lines(masked.text.slice(start, node.position?.end.offset), masked);
  const inside = (): Rich =>
    ('children' in node ? node.children : []).flatMap((child) => convert(child, masked, depth + 1));
  const tagged = (tag: RichTag, children = inside()): Rich => [{ tag, children }];
  if (depth > MAX_DEPTH) return asWritten();
  switch (node.type) {
    case 'text':
      return lines(node.value, masked);
    case 'paragraph':
      return tagged('p');
    case 'strong':
      return tagged('strong');
    case 'emphasis':
      return tagged('em');
    case 'inlineCode':
      return tagged('code', lines(node.value, masked));
    case 'break':
      return tagged('br');
    case 'link':
      return [{ tag: 'a', url: masked.link(node.url, start), children: inside() }];
    case 'list':
      return keepsItsNumbers(node) ? tagged(node.ordered ? 'ol' : 'ul') : tagged('p', asWritten());
    case 'listItem':
      return tagged('li', withoutParagraphs(inside()));
    default:
      return asWritten();
  }
}

/** A drawn list counts from 1, which would turn "2024. A good year" into "1. A good year". */
function keepsItsNumbers({ ordered, start }: List): boolean {
  return !ordered || start === 1;
}

function withoutParagraphs(blocks: Rich): Rich {
  const isParagraph = (block: Rich[number] | undefined): block is { tag: 'p'; children: Rich } =>
    typeof block === 'object' && 'tag' in block && block.tag === 'p';
  return blocks.flatMap((block, index): Rich => {
    if (!isParagraph(block)) return [block];
    return isParagraph(blocks[index - 1]) ? [{ tag: 'br', children: [] }, ...block.children] : block.children;
  });
}
