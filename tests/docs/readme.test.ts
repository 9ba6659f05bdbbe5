import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { answer, on, play, submit } from '../engine/harness.ts';
import { read, ROOT } from './manual.ts';

const pages = readdirSync(join(ROOT, 'docs'), { recursive: true }).filter((name) => name.endsWith('.md'));

it('the README’s journey works', () => {
  const journey = JSON.parse(/```json\n(.*?)```/s.exec(read('README.md'))[1]);
  play(journey, [answer({ people: '3' }), submit, on('price', { shows: ['That will be $36.00'] })]);
});

it('the README lists every page of the manual', () => {
  const unlisted = pages.filter((page) => dirname(page) === '.' && !read('README.md').includes(`(docs/${page})`));
  expect(unlisted).toEqual([]);
});

it('every link between the pages leads to a file', () => {
  const broken = ['README.md', ...pages.map((page) => join('docs', page))].flatMap((page) => {
    const prose = read(page).replace(/```.*?```|`[^`]*`/gs, '');
    const targets = [...prose.matchAll(/\]\(([^):#]+)[#)]/g)].map(([, target]) => target);
    return targets
      .filter((target) => !existsSync(join(ROOT, dirname(page), target)))
      .map((target) => `${page}: ${target}`);
  });
  expect(broken).toEqual([]);
});
