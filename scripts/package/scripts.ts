import { dirname, isAbsolute, join, relative } from 'node:path';
import { build, type Plugin } from 'rolldown';
import { parseAst } from 'rolldown/parseAst';
import { Visitor } from 'rolldown/utils';
import { EXPORTS, LIB, ROOT } from './layout.ts';

/** One build for all entries, so that they share one copy of each module. Packages stay outside it. */
export async function bundleEntries(): Promise<Map<string, string>> {
  const { output } = await build({
    write: false,
    cwd: ROOT,
    input: { ...EXPORTS, cli: 'cli/main.ts' },
    platform: 'neutral',
    external: (id) =>
      !id.startsWith('.') && !isAbsolute(id) && ![...Object.values(EXPORTS), 'cli/main.ts'].includes(id),
    transform: { define: { 'process.env.JOURNEY_BUILT': "'true'" } },
    plugins: [keepPlaces()],
    checks: { ineffectiveDynamicImport: false, bundlerTimings: false },
    output: {
      dir: join(ROOT, LIB),
      chunkFileNames: '[name]-[hash].js',
      banner: ({ name, isEntry }) => (isEntry && name === 'react' ? "'use client';" : ''),
    },
  });
  const chunks = output.filter((file) => file.type === 'chunk');
  return new Map(chunks.map(({ fileName, code }) => [fileName, code]));
}

/** A module finds the files beside its source, such as the scaffold or the renderer, wherever its code ends up. */
function keepPlaces(): Plugin {
  const urlOf = (path: string): string =>
    `new URL(${JSON.stringify(`../${relative(ROOT, path).replaceAll('\\', '/')}`)}, import.meta.url)`;
  return {
    name: 'keep-places',
    transform: {
      filter: { code: /import\.meta\.(url|dirname|filename)/ },
      handler(code, id) {
        const places: Partial<Record<string, string>> = {
          'import.meta.url': `${urlOf(id)}.href`,
          'import.meta.filename': `pathOfSource(${urlOf(id)})`,
          'import.meta.dirname': `pathOfSource(${urlOf(dirname(id))})`,
        };
        let moved = '';
        let end = 0;
        new Visitor({
          MemberExpression(node) {
            const place = places[code.slice(node.start, node.end)];
            if (place === undefined) return;
            moved += code.slice(end, node.start) + place;
            end = node.end;
          },
        }).visit(parseAst(code, { lang: id.endsWith('x') ? 'tsx' : 'ts' }));
        const helper = moved.includes('pathOfSource(')
          ? "import { fileURLToPath as pathOfSource } from 'node:url';"
          : '';
        return helper + moved + code.slice(end);
      },
    },
  };
}
