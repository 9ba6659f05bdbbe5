import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { CompiledJourney } from '../../engine/runtime/index.ts';
import { prerender } from '../../renderer/site/prerender.tsx';
import { bundle } from './bundle.ts';
import { readOwnFiles } from './own-files.ts';
import { writePages } from './pages.ts';

/** With more, some are likely to be for other screens or alphabets. */
const MOST_PRELOADED_FONTS = 2;

export interface SiteOptions {
  journey: CompiledJourney;
  /** Only its `assets/` and `theme.css` are read. */
  journeyDir: string;
  outDir: string;
  /** A file whose `startSite` takes the place of the renderer's. Nothing is then drawn ahead of it. */
  starter?: string;
  /** Whether someone may put settings in the site's `config.json`, which a visit must then wait for. True by default. */
  readsConfig?: boolean;
}

/** Writes a journey as static files for any host and base path. Deletes nothing, and keeps an existing `config.json`. */
export async function buildSite({
  journey,
  journeyDir,
  outDir,
  starter,
  readsConfig = true,
}: SiteOptions): Promise<void> {
  const { program } = journey;
  const [code, own] = await Promise.all([bundle(program, journeyDir, starter), readOwnFiles(journeyDir)]);
  const fonts = [...own.files.keys()].filter((name) => name.endsWith('.woff2'));
  const pages = writePages(
    program,
    {
      script: code.script,
      styles: own.theme === null ? code.styles : [...code.styles, own.theme],
      icon: own.icon ?? code.icon,
      fonts: fonts.length <= MOST_PRELOADED_FONTS ? fonts : [],
      readsConfig,
    },
    starter === undefined ? prerender(journey) : undefined,
  );
  // Pages come last, so that a folder that is being served never names a file it lacks.
  for (const [name, content] of [...own.files, ...code.files, ...pages]) {
    const path = join(outDir, name);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, content);
  }
  await writeFile(join(outDir, 'config.json'), '{}\n', { flag: 'wx' }).catch((error: unknown) => {
    if (!(error instanceof Error && 'code' in error && error.code === 'EEXIST')) throw error;
  });
}
