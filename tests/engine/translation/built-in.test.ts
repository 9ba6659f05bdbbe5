import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { BUILT_IN_MESSAGES } from '../../../engine/runtime/language/all-words.ts';

const ROOT = join(import.meta.dirname, '../../..');
const WORDS = 'engine/runtime/language/words';
const SAME_IN_BOTH = ['files.limits.types', 'page.errorPrefix', 'visit.no', 'visit.rowLabel'];

const filesIn = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => join(folder, name));
const read = (file) => readFileSync(join(ROOT, file), 'utf8');
const formsOf = (phrase) => (typeof phrase === 'string' ? [phrase] : Object.values(phrase));
const holesIn = (phrase) =>
  new Set(formsOf(phrase).flatMap((form) => Array.from(form.matchAll(/\{\{(\w+)/g), ([, name]) => name)));

test('every message has Spanish of its own, with the same holes', () => {
  const messages = [...BUILT_IN_MESSAGES];
  expect(
    messages
      .filter(([, { en, es }]) => formsOf(es).join() === formsOf(en).join())
      .map(([id]) => id)
      .sort(),
  ).toEqual(SAME_IN_BOTH);
  for (const [id, { en, es, holes = [] }] of messages) {
    expect(holesIn(es), id).toEqual(holesIn(en));
    expect(holes, id).toEqual(expect.arrayContaining([...holesIn(en)]));
  }
});

test('catalogues can reach every message', async () => {
  const modules = await Promise.all(filesIn(WORDS).map((file) => import(join(ROOT, file))));
  const ids = modules.flatMap(Object.values).flatMap(({ messages = [] }) => [...messages].map(([id]) => id));
  expect([...BUILT_IN_MESSAGES.keys()].sort()).toEqual(ids.sort());
  const defining = ['engine', 'renderer', 'server', 'embed']
    .flatMap(filesIn)
    .filter((file) => read(file).includes('defineWords('));
  expect(defining.sort()).toEqual(filesIn(WORDS).sort());
});

/** The wording in a file's markup, and the sentences in its strings, apart from the errors that it throws. */
function wordingIn(file) {
  const found = [];
  function visit(node) {
    if (ts.isThrowStatement(node) || ts.isNewExpression(node)) return;
    const isText = ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node);
    const isSpoken = isText && /^(aria-label|title|alt|placeholder)$/.test(node.parent.name?.getText() ?? '');
    if (
      ts.isJsxText(node) || isSpoken ? /\p{L}{2}/u.test(node.text) : isText && /^\p{Lu}\p{Ll}+ \p{Ll}/u.test(node.text)
    ) {
      found.push(node.text.trim());
    }
    ts.forEachChild(node, visit);
  }
  visit(ts.createSourceFile(file, read(file), ts.ScriptTarget.Latest, true));
  return found;
}

test('the runtime and the renderer have no wording of their own', () => {
  const files = ['engine/runtime', 'renderer']
    .flatMap(filesIn)
    .filter((file) => !file.startsWith('engine/runtime/language'));
  // This one is thrown, for a developer.
  expect(files.flatMap(wordingIn)).toEqual(['Something in this journey depends on itself.']);
});
