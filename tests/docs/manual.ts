import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '../..');

export const read = (path) => readFileSync(join(ROOT, path), 'utf8');

/** The pages of the manual that are not generated. */
export const PAGES = readdirSync(join(ROOT, 'docs')).flatMap((name) =>
  name.endsWith('.md') && name !== 'lint.md' ? name.slice(0, -3) : [],
);

/** A page's JSON examples, each with the heading above it. */
export function examplesOn(page) {
  const text = read(`docs/${page}.md`);
  return Array.from(text.matchAll(/```jsonc?\n(.*?)```/gs), ({ 1: json, index }) => ({
    page,
    heading: [...text.slice(0, index).matchAll(/^#+ (.*)/gm)].at(-1)[1],
    json: JSON.parse(json),
  }));
}
