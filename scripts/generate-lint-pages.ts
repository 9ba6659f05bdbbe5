// Writes docs/lint.md and a page for each rule under docs/lint.
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { loadExamples } from './lint-pages/examples.ts';
import { lintPages } from './lint-pages/pages.ts';

const DOCS = join(import.meta.dirname, '../docs');

const pages = await lintPages(await loadExamples());
await rm(join(DOCS, 'lint'), { recursive: true, force: true });
await mkdir(join(DOCS, 'lint'));
for (const [path, text] of pages) await writeFile(join(DOCS, path), text);
