import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { SiteOptions } from './site/build-site.ts';

/** Builds a journey into a folder that lasts as long as `use` runs. */
export async function withTemporarySite<Result>(
  site: Omit<SiteOptions, 'outDir'>,
  use: (siteDir: string) => Promise<Result>,
): Promise<Result> {
  // The bundler is slow to load, and a broken journey should be refused at once.
  const { buildSite } = await import('./site/build-site.ts');
  const outDir = await mkdtemp(join(tmpdir(), 'journey-site-'));
  try {
    await buildSite({ ...site, outDir });
    return await use(outDir);
  } finally {
    await rm(outDir, { recursive: true, force: true });
  }
}
