import type { InlineConfig, Rolldown } from 'vite';

type Built = Rolldown.OutputChunk | Rolldown.OutputAsset;

/** Bundles our own browser code in memory, the same whatever project or environment the command runs in. */
export async function productionBuild(own: InlineConfig): Promise<Built[]> {
  const { build } = await import('vite');
  const result = await build({
    configFile: false,
    envDir: false,
    publicDir: false,
    logLevel: 'silent',
    css: { postcss: {} },
    // Vite takes the next three from NODE_ENV, whatever the mode.
    mode: 'production',
    define: { 'process.env.NODE_ENV': '"production"' },
    resolve: { conditions: ['module', 'browser', 'production'] },
    oxc: { jsx: { runtime: 'automatic', development: false } },
    ...own,
    build: { write: false, modulePreload: false, reportCompressedSize: false, assetsInlineLimit: 0, ...own.build },
  });
  return [result].flat().flatMap((each) => ('output' in each ? each.output : []));
}

export function contentsByName(output: Built[]): Map<string, string | Uint8Array> {
  return new Map(output.map((file) => [file.fileName, file.type === 'chunk' ? file.code : file.source]));
}
