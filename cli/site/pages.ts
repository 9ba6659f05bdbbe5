import { unescape } from 'node:querystring';
import type { Program } from '../../engine/runtime/index.ts';
import { languageFor, localesOf } from '../../engine/runtime/language/language.ts';
import { PAGE_WORDS } from '../../engine/runtime/language/words/page.ts';

/** Paths from the site's root. */
interface Links {
  script: string;
  styles: readonly string[];
  icon: string;
  /** Fetched beside the styles, so that text is not laid out twice. */
  fonts: readonly string[];
  /** Whether the page fetches `config.json`. */
  readsConfig: boolean;
}

const LOCATOR = 'base.js';

/** The alias that has no folder: a host answers for it with `404.html`. */
const CATCH_ALL = '/*';

/** The site's HTML, by file name: a page at the root, one for unknown addresses, and one in a folder for each path. */
export function writePages(program: Program, links: Links, firstScreen: string | undefined): Map<string, string> {
  const files = new Map<string, string>();
  const paths = program.screens.flatMap(({ path, aliases = [] }) => [path, ...aliases]);
  for (const folders of paths.filter((path) => path !== CATCH_ALL).map(foldersOf)) {
    if (folders.length === 0) continue;
    for (const place of [folders, folders.slice(0, -1)]) {
      files.set([...place, LOCATOR].join('/'), locator(place.length));
    }
    files.set([...folders, 'index.html'].join('/'), page(program, links, folders.length));
  }
  files.set('404.html', page(program, links, 0));
  files.set('index.html', page(program, links, 0, firstScreen));
  return files;
}

function foldersOf(path: string): string[] {
  const folders = path
    .split('/')
    .filter((segment) => segment !== '')
    .map((segment) => unescape(segment));
  if (folders.some((name) => /^\.\.?$|[\\/]/.test(name))) {
    throw new Error(`The screen path "${path}" cannot be a folder of the site. Use words between its slashes.`);
  }
  return folders;
}

function wayUp(depth: number): string {
  return '../'.repeat(depth) || './';
}

/**
 * One relative base cannot serve both `/shop/contact/` and `/shop/contact`, as the browser takes them for different
 * folders. So a screen's page first loads this script from whichever folder that is, and each copy knows its own way up.
 */
function locator(depth: number): string {
  const href = `new URL('${wayUp(depth)}', document.currentScript.src).href`;
  return `document.head.prepend(Object.assign(document.createElement('base'), { href: ${href} }));\n`;
}

/** Until the script runs, nothing tells which language the visitor reads. */
function inEveryLanguage(program: Program, name: 'needsScript' | 'slowStart', attributes = ''): string {
  const paragraphs = localesOf(program).map((locale) => {
    const language = languageFor(program, locale);
    const own = locale === program.locale ? '' : ` lang="${escapeHtml(locale)}" dir="${language.direction}"`;
    return `<p${attributes}${own}>${escapeHtml(PAGE_WORDS.in(language)[name])}</p>`;
  });
  return paragraphs.join('');
}

function page(
  program: Program,
  { script, styles, icon, fonts, readsConfig }: Links,
  depth: number,
  screen?: string,
): string {
  const { title, locale, direction } = languageFor(program);
  const head = [
    '<meta charset="utf-8">',
    ...(depth > 0 ? [`<script src="${LOCATOR}"></script>`] : []),
    `<base href="${wayUp(depth)}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${escapeHtml(title)}</title>`,
    `<link rel="icon" href="${icon}">`,
    ...styles.map((href) => `<link rel="stylesheet" href="${href}">`),
    ...fonts.map((path) => `<link rel="preload" href="${escapeHtml(encodeURI(path))}" as="font" crossorigin>`),
    ...(readsConfig ? ['<link rel="preload" href="config.json" as="fetch" crossorigin>'] : []),
    // What is already drawn needs its styles more than its script.
    `<script type="module" src="${script}"${screen === undefined ? '' : ' fetchpriority="low"'}></script>`,
  ];
  const excuses = `<noscript>${inEveryLanguage(program, 'needsScript')}</noscript>
${inEveryLanguage(program, 'slowStart', ' class="journey-slow-start"')}`;
  const body =
    screen === undefined
      ? `<div class="journey">
<header class="journey-header"><p class="journey-brand">${escapeHtml(title)}</p></header>
<main class="journey-starting">\n${excuses}\n</main>
</div>`
      : `${screen}\n<aside class="journey-waiting">\n${excuses}\n</aside>`;
  return `<!doctype html>
<html lang="${escapeHtml(locale)}" dir="${direction}">
<head>
${head.join('\n')}
</head>
<body class="journey-site">
<div id="journey">
${body}
</div>
</body>
</html>
`;
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
