import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '../../..');
export const SHOP = join(ROOT, 'journeys/business-ordering');

const scratch = mkdtempSync(join(tmpdir(), 'journey-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export const scratchFolder = () => mkdtempSync(join(scratch, 'work-'));

/** A file for each screen, as a large journey is kept. */
export function journeyFolder({ screens, ...journey }: { screens: object }) {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'screens'));
  writeFileSync(join(folder, 'journey.json'), JSON.stringify(journey));
  for (const [id, screen] of Object.entries(screens))
    writeFileSync(join(folder, `screens/${id}.json`), JSON.stringify(screen, null, 2));
  return folder;
}
