import { readFileSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import postcss, { type Root } from 'postcss';
import { scopeCss } from '../../embed/scope-css.ts';
import { LIB, ROOT } from './layout.ts';

/** Rules for the page around a journey, which in a host is not ours. */
const ABOUT_THE_PAGE = /^(html|\.journey-site)\b/;

function read(file: string): Root {
  const sheet = postcss.parse(readFileSync(file, 'utf8'));
  sheet.walkAtRules('import', (rule) => void rule.replaceWith(read(join(dirname(file), rule.params.slice(1, -1)))));
  return sheet;
}

/** The default theme as one file that touches nothing outside a `<Journey>`. */
export function embeddedTheme(): string {
  const theme = read(join(ROOT, 'renderer/theme/theme.css'));
  theme.walkRules(ABOUT_THE_PAGE, (rule) => void rule.remove());
  return `${readFileSync(join(ROOT, 'embed/react/reset.css'), 'utf8')}\n${scopeCss(theme, '.journey-embed').toString()}\n`;
}

export async function buildTheme(): Promise<void> {
  await mkdir(join(ROOT, LIB), { recursive: true });
  await writeFile(join(ROOT, LIB, 'theme.css'), embeddedTheme());
}
