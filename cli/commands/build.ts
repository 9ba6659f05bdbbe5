import { join, resolve } from 'node:path';
import { configuredJourney } from '../config/configured-journey.ts';
import { isWithin, openFolder } from '../journey-folder.ts';
import { publish } from '../publish.ts';
import { withTemporarySite } from '../temporary-site.ts';
import type { Outcome, Terminal } from '../terminal.ts';

export async function build(
  dir: string,
  { out, config }: { out: string; config?: string },
  terminal: Terminal,
): Promise<Outcome> {
  const folder = openFolder(dir, terminal);
  const outDir = resolve(terminal.cwd, out);
  if (outDir === folder.path || isWithin(outDir, join(folder.path, 'assets'))) {
    throw new Error(`"${out}" holds the journey's own files. Give --out a folder of its own, such as dist.`);
  }
  const journey = configuredJourney(folder, config, terminal);
  if (journey === undefined) return 'failed';

  await withTemporarySite({ journey, journeyDir: folder.path }, (siteDir) => publish(siteDir, outDir, out));
  terminal.out(`Built the site in ${out}\n`);
  return 'passed';
}
