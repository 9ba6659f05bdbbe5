import { fileURLToPath } from 'node:url';
import { OWN } from '../addresses.ts';

export type BundleName = 'page' | 'preview';

/** Builds the workbench's page or its preview in memory, as `main.js`, `main.css` and what those load. */
export async function bundleOf(name: BundleName): Promise<Map<string, string | Uint8Array>> {
  const { build } = await import('vite');
  const entry = new URL(`../${name}/main.tsx`, import.meta.url);
  const result = await build({
    root: fileURLToPath(new URL('.', entry)),
    base: `${OWN}/${name}/`,
    configFile: false,
    envDir: false,
    publicDir: false,
    logLevel: 'silent',
    css: { postcss: {} },
    mode: 'production',
    define: { 'process.env.NODE_ENV': '"production"' },
    resolve: { conditions: ['module', 'browser', 'production'] },
    oxc: { jsx: { runtime: 'automatic', development: false } },
    build: {
      write: false,
      minify: false,
      cssCodeSplit: false,
      modulePreload: false,
      reportCompressedSize: false,
      assetsInlineLimit: 0,
      rolldownOptions: {
        input: { main: fileURLToPath(entry) },
        output: {
          entryFileNames: 'main.js',
          chunkFileNames: '[name]-[hash].js',
          assetFileNames: ({ names }) => (names.some((each) => each.endsWith('.css')) ? 'main.css' : '[name][extname]'),
        },
      },
    },
  });
  const output = [result].flat().flatMap((each) => ('output' in each ? each.output : []));
  return new Map(output.map((file) => [file.fileName, file.type === 'chunk' ? file.code : file.source]));
}
