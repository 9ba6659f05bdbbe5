import { findNodeAtLocation, findNodeAtOffset, getNodePath, type Node } from 'jsonc-parser';
import type { Finding } from '../../../../engine/compiler/finding.ts';
import { jsonFilesIn } from '../../../../engine/compiler/source/folders.ts';
import { descendantsOf, sourceOf, treeOf, withSource } from '../json/tree.ts';
import type { Texts } from '../texts.ts';

const EXAMPLE = /\{\{\s*example\.(\w+)\s*\}\}/g;

export interface Word {
  old: string;
  to: string;
  /** How an expression reads the thing, such as `answers.contact.email`. It ends in `old`. */
  reading: string;
}

/** Where the old word begins. */
interface Spot {
  file: string;
  offset: number;
}

/** Finds a name where it is not part of a longer one. */
const wholeWord = (word: string): RegExp =>
  new RegExp(`(?<![\\w-])${word.replaceAll('.', '\\.')}(?![\\w]|-[A-Za-z_])`, 'g');

const lastIn = (source: string, word: string): number[] =>
  [...source.matchAll(wholeWord(word))].slice(-1).map(({ index }) => index);

/** Every text, keys included, in one column of a scenario's `examples`. */
function cellsOf(text: string, column: string): Node[] {
  const root = text.includes('"examples"') ? treeOf(text) : undefined;
  const cells = (root && findNodeAtLocation(root, ['examples']))?.children?.flatMap(
    (row) => findNodeAtLocation(row, [column]) ?? [],
  );
  return (cells ?? []).flatMap((cell) => [cell, ...descendantsOf(cell)]).filter(({ type }) => type === 'string');
}

/** A fault at an `{{example.x}}` hole lies in the rows that fill it. A fragment's are in the scenarios that extend it. */
function spotsInExamples(texts: Texts, { file, message }: Finding, written: string, { old, reading }: Word): Spot[] {
  const scenarios = jsonFilesIn(texts.files, 'scenarios').map((each) => each.file);
  return [...written.matchAll(EXAMPLE)].flatMap(([hole, column = '']) =>
    (scenarios.includes(file) ? [file] : scenarios).flatMap((each) => {
      const text = texts.get(each);
      return cellsOf(text, column).flatMap((cell) => {
        const source = sourceOf(text, cell);
        const isNamed = [source, written.replace(hole, () => source.slice(1, -1))].some((name) =>
          message.includes(name),
        );
        const read = Array.from(
          source.matchAll(wholeWord(reading)),
          ({ index }) => index + reading.length - old.length,
        );
        return (isNamed ? lastIn(source, old) : read).map((index) => ({ file: each, offset: cell.offset + index }));
      });
    }),
  );
}

function spotsOf(texts: Texts, finding: Finding, word: Word): Spot[] {
  const { file, line, column, length } = finding;
  const text = texts.get(file);
  const start = text.split('\n', line - 1).reduce((sum, each) => sum + each.length + 1, 0) + column - 1;
  const written = text.slice(start, start + length);
  const own = lastIn(
    written.replace(EXAMPLE, (hole) => ' '.repeat(hole.length)),
    word.old,
  );
  if (own.length > 0) return own.map((index) => ({ file, offset: start + index }));
  // A key that a hole fills is not in the file, so its fault is put on the object around it.
  const root = treeOf(text);
  const node = root && findNodeAtOffset(root, start);
  const around = node?.parent?.type === 'property' ? node.parent : node;
  const strings = around ? [around, ...descendantsOf(around)].filter(({ type }) => type === 'string') : [];
  return strings.flatMap((each) => spotsInExamples(texts, finding, sourceOf(text, each), word));
}

/** Puts the new word in the place of the old one at each finding. Says whether it changed anything. */
export function correct(texts: Texts, findings: readonly Finding[], word: Word): boolean {
  const { old, to } = word;
  const all = findings.flatMap((finding) => spotsOf(texts, finding, word));
  const spots = new Map(all.map((spot) => [`${spot.offset} ${spot.file}`, spot]));
  for (const { file, offset } of [...spots.values()].sort((a, b) => b.offset - a.offset)) {
    const text = texts.get(file);
    const [head, tail] = [text.slice(0, offset), text.slice(offset + old.length)];
    // In an expression, a dash would be a minus sign.
    const needsBrackets = to.includes('-') && /\bsteps\??\.$/.test(head.slice(-10));
    texts.set(file, needsBrackets ? `${head.replace(/\??\.$/, '')}['${to}']${tail}` : head + to + tail);
  }
  return spots.size > 0;
}

/** A scenario's `focus` may name a field or a button, so lint cannot object to one. `names` are the answers' old ones. */
export function correctFocus(texts: Texts, names: readonly string[], old: string, to: string): void {
  for (const { file } of ['scenarios', 'scenarios/shared'].flatMap((folder) => jsonFilesIn(texts.files, folder))) {
    const text = texts.get(file);
    const root = text.includes('"focus"') ? treeOf(text) : undefined;
    const values = [...(root ? descendantsOf(root) : [])].filter(
      (node) =>
        node.type === 'string' &&
        node.parent?.children?.[1] === node &&
        getNodePath(node).slice(2).join() === 'expect,focus',
    );
    for (const node of values.toReversed()) {
      const words = String(node.value).split('.');
      const named = words.flatMap((word, index) => (/^\d+$/.test(word) ? [] : [{ word, index }]));
      const name = names.find((each) => `${named.map(({ word }) => word).join('.')}.`.startsWith(`${each}.`));
      const last = name === undefined ? undefined : named[name.split('.').length - 1];
      if (last?.word === old)
        texts.set(file, withSource(texts.get(file), node, JSON.stringify(words.with(last.index, to).join('.'))));
    }
  }
}
