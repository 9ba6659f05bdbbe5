import { createWriteStream } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { exportedPath } from '../../uploads/safe-name.ts';
import type { Records } from '../tables.ts';
import type { Pages } from './pages.ts';

async function* bytesOf(db: Records, upload: string): AsyncGenerator<Uint8Array> {
  const chunks = db.selectFrom('server_upload_chunks').select('bytes').where('upload', '=', upload);
  for (let position = 0; ; position++) {
    const chunk = await chunks.where('position', '=', position).executeTakeFirst();
    if (!chunk) return;
    yield new Uint8Array(chunk.bytes);
  }
}

/** Writes each submission's files in a folder named by its reference, and says how many there were. */
export async function exportFiles(db: Records, pages: Pages, folder: string): Promise<number> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  let count = 0;
  for await (const rows of pages()) {
    const ids = rows.map(({ id }) => id);
    const files = await db
      .selectFrom('server_submission_files')
      .innerJoin('server_uploads as upload', 'upload.id', 'server_submission_files.upload')
      .innerJoin('server_submissions as owner', 'owner.id', 'server_submission_files.submission')
      .select(['upload.id', 'upload.name', 'upload.size', 'owner.reference'])
      .where('server_submission_files.submission', 'in', ids)
      .execute();
    for (const file of files) {
      const path = join(folder, exportedPath(file.reference, file));
      await mkdir(dirname(path), { recursive: true });
      const written = createWriteStream(path, { mode: 0o600 });
      await pipeline(bytesOf(db, file.id), written);
      // It was erased while it was being read.
      if (written.bytesWritten !== file.size) await rm(path);
      else count += 1;
    }
  }
  return count;
}
