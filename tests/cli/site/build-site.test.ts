import { mkdir, mkdtemp, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { buildSite } from '../../../cli/site/build-site.ts';
import { writePages } from '../../../cli/site/pages.ts';
import type { CompiledJourney } from '../../../engine/runtime/index.ts';
import { compileFolder } from '../../e2e/support/sites.ts';

const JOURNEY = {
  format: 1,
  id: 'shop',
  title: 'Tom & Jerry’s </title><script>',
  locale: 'fr-CA',
  start: 'first',
  screens: {
    first: { title: 'First', blocks: [{ type: 'text', name: 'code', label: 'Code', minLength: 2 }], next: 'last' },
    last: { title: 'Last', path: '/deep/caf%C3%A9', blocks: [{ type: 'divider' }] },
  },
};

const FILES = {
  'shop/journey.json': JSON.stringify(JOURNEY),
  'shop/theme.css': '.journey { --journey-accent: teal; }',
  'shop/assets/logos/logo.svg': '<svg/>',
  'shop/assets/.notes': 'PRIVATE',
  'shop/backend/index.ts': '// PRIVATE',
  'shop/scenarios/one.json': JSON.stringify({ title: 'PRIVATE', steps: [{ open: '/' }] }),
  'shop/.data/orders.db': 'PRIVATE',
  'shop/.env': 'VITE_SECRET=PRIVATE',
  'shop/vite.config.js': 'throw new Error("read")',
  'shop/postcss.config.js': 'throw new Error("read")',
  'second/config.json': '{ "api": "/live" }',
};

let folder: string;
let journey: CompiledJourney;
let first: Map<string, string>;
let second: Map<string, string>;

async function build(name: string): Promise<Map<string, string>> {
  const outDir = join(folder, name);
  await buildSite({ journey, journeyDir: join(folder, 'shop'), outDir });
  const entries = await readdir(outDir, { recursive: true, withFileTypes: true });
  const paths = entries.filter((entry) => !entry.isDirectory()).map((entry) => join(entry.parentPath, entry.name));
  return new Map(
    await Promise.all(paths.map(async (path) => [relative(outDir, path), await readFile(path, 'utf8')] as const)),
  );
}

const script = (site: Map<string, string>): string =>
  [...site].find(([name]) => /^assets\/bundle\/journey-.*\.js$/.test(name))![1];

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'journey-site-'));
  for (const [name, content] of Object.entries(FILES)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), content);
  }
  await symlink(join(folder, 'shop/.env'), join(folder, 'shop/assets/link.txt'));
  journey = compileFolder(join(folder, 'shop'));

  const workingFolder = process.cwd();
  process.chdir(join(folder, 'shop'));
  vi.stubEnv('NODE_ENV', 'development');
  [first, second] = await Promise.all([build('first'), build('second')]).finally(() => process.chdir(workingFolder));
  vi.unstubAllEnvs();
});

afterAll(() => rm(folder, { recursive: true }));

describe('a built site', () => {
  it('holds a page for each screen, hashed code, and the journey’s own files', () => {
    expect([...first.keys()].map((name) => name.replace(/-[\w-]{8}\./, '-HASH.')).sort()).toEqual([
      '404.html',
      'assets/bundle/icon-HASH.svg',
      'assets/bundle/journey-HASH.css',
      'assets/bundle/journey-HASH.js',
      'assets/logos/logo.svg',
      'config.json',
      'deep/base.js',
      'deep/café/base.js',
      'deep/café/index.html',
      'index.html',
      'theme.css',
    ]);
  });

  it('holds nothing of the scenarios, backend, data, hidden files or links', () => {
    expect([...first].filter(([, content]) => content.includes('PRIVATE'))).toEqual([]);
  });

  it('gives each page its way up to the root', () => {
    expect(first.get('index.html')).toContain('<base href="./">');
    expect(first.get('deep/café/index.html')).toContain('<base href="../../">');
  });

  it('escapes the title, sets the language, and has no inline script or style', () => {
    const page = first.get('index.html');
    expect(page).toContain('<title>Tom &#38; Jerry’s &#60;/title&#62;&#60;script&#62;</title>');
    expect(page).toContain('<html lang="fr-CA" dir="ltr">');
    expect(page).not.toMatch(/<script(?![^>]* src=)|<style| style=/);
  });

  it('loads the journey’s theme after the default one', () => {
    expect(first.get('index.html')).toMatch(/assets\/bundle\/journey-.*\.css[^]*theme\.css\?v=/);
  });

  it('is the same whatever NODE_ENV and the working folder are, and whatever else is being built', async () => {
    vi.stubEnv('NODE_ENV', 'production');
    expect(await build('third').finally(() => vi.unstubAllEnvs())).toEqual(first);
    expect(script(second)).toBe(script(first));
  });

  it('ships none of the blocks that the journey lacks, nor RJSF’s code for resolving schemas', () => {
    expect(/downshift|maskito|journey-stepper|__rjsf_ref/i.exec(script(first))?.[0]).toBeUndefined();
  });

  it('ships no schema compiler, no parser and none of RJSF’s own theme', () => {
    expect(/new Function\(|ecmaVersion|form-control/.exec(script(first))?.[0]).toBeUndefined();
  });

  it('starts with an empty config.json, and keeps one that a deployment has written', () => {
    expect(first.get('config.json')).toBe('{}\n');
    expect(second.get('config.json')).toBe(FILES['second/config.json']);
  });

  it('has a page for each alias, and no folder for the catch-all', () => {
    const screens = journey.program.screens.map((screen) => ({ ...screen, path: '/', aliases: ['/old/name', '/*'] }));
    const pages = writePages({ ...journey.program, screens }, { script: '', styles: [], icon: '', fonts: [] });
    expect([...pages.keys()].sort()).toEqual([
      '404.html',
      'index.html',
      'old/base.js',
      'old/name/base.js',
      'old/name/index.html',
    ]);
    expect(pages.get('old/name/index.html')).toContain('<base href="../../">');
  });

  it.each(['/../outside', '/%2e%2e/outside', '/..%2foutside'])(
    'is never written outside its folder, as for %s',
    (path) => {
      const screens = journey.program.screens.map((screen) => ({ ...screen, path }));
      expect(() =>
        writePages({ ...journey.program, screens }, { script: '', styles: [], icon: '', fonts: [] }),
      ).toThrow(path);
    },
  );
});
