import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { CompiledJourney } from '../engine/runtime/index.ts';

/** Builds a journey into a folder that lasts as long as `use` runs. */
export async function withTemporarySite(
  site: { journey: CompiledJourney; journeyDir: string },
  use: (siteDir: string) => Promise<void>,
): Promise<void> {
  // The bundler is slow to load, and a broken journey should be refused at once.
  const { buildSite } = await import('./site/build-site.ts');
  const outDir = await mkdtemp(join(tmpdir(), 'journey-site-'));
  try {
    await buildSite({ ...site, outDir });
    await use(outDir);
  } finally {
    await rm(outDir, { recursive: true, force: true });
  }
}
