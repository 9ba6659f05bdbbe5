import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import ts from 'typescript';
import { EXPORTS, LIB, ROOT } from './layout.ts';

const RELATIVE_IMPORT = /(?<=from |import\()['"](\.[^'"]*)\.(tsx?)['"]/g;

/**
 * Declares what the exports name, and nothing else. Each file is read alone, which takes a moment where checking the
 * project takes a minute, so what these files export must be annotated.
 */
export function buildDeclarations(): void {
  const sources = new Set(Object.values(EXPORTS).map((entry) => join(ROOT, entry)));
  for (const source of sources) {
    const { outputText, diagnostics = [] } = ts.transpileDeclaration(ts.sys.readFile(source) ?? '', {
      fileName: source,
      reportDiagnostics: true,
    });
    const faults = diagnostics.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'));
    if (faults.length > 0) throw new Error(`${source} cannot be declared by itself: ${faults.join(' ')}`);
    const declarations = outputText.replace(RELATIVE_IMPORT, (_, path: string, ending: string) => {
      sources.add(resolve(dirname(source), `${path}.${ending}`));
      return `'${path}.js'`;
    });
    const target = join(ROOT, LIB, 'types', relative(ROOT, source).replace(/\.tsx?$/, '.d.ts'));
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, declarations);
  }
}
