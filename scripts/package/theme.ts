import { readFileSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import postcss, { type Root } from 'postcss';
import { scopeCss, WRAPPER } from '../../embed/scope-css.ts';
import { LIB, ROOT } from './layout.ts';

/** Rules for the page around a journey, which in a host is not ours. */
const ABOUT_THE_PAGE = /^(html|\.journey-site)\b/;

/** The theme's defaults for bare elements, such as `:where(a)`. */
const ABOUT_BARE_ELEMENTS = /^:where\([^.]*\)$/;

const parse = (file: string): Root => postcss.parse(readFileSync(join(ROOT, file), 'utf8'));

/** The default theme as one file that touches nothing outside a `<Journey>`. */
function embeddedTheme(): string {
  const sheets = [scopeCss(parse('embed/react/reset.css'), WRAPPER)];
  parse('renderer/theme/theme.css').walkAtRules('import', ({ params }) => {
    const name = basename(params.slice(1, -1));
    const sheet = parse(`renderer/theme/${name}`);
    sheet.walkRules(ABOUT_THE_PAGE, (rule) => void rule.remove());
    sheet.walkRules(
      ABOUT_BARE_ELEMENTS,
      (rule) => void (rule.selector += ':where(:not(.journey-custom :not(.journey-inside, .journey-inside *)))'),
    );
    // The variables stay light, so that a host can set them.
    sheets.push(scopeCss(sheet, name === 'variables.css' ? ':where(.journey-embed)' : WRAPPER));
  });
  return sheets.join('\n');
}

export async function buildTheme(): Promise<void> {
  await mkdir(join(ROOT, LIB), { recursive: true });
  await writeFile(join(ROOT, LIB, 'theme.css'), embeddedTheme());
}
