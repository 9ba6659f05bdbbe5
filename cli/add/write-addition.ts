import { randomUUID } from 'node:crypto';
import { constants } from 'node:fs';
import { access, chmod, copyFile, link, mkdir, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Addition } from './addition.ts';

/** Hands `use` a hidden file beside `path` that already holds the whole content. */
async function staged(
  path: string,
  content: string | Uint8Array,
  use: (draft: string) => Promise<void>,
): Promise<void> {
  const draft = join(dirname(path), `.${randomUUID()}.tmp`);
  try {
    await writeFile(draft, content, { flag: 'wx' });
    await use(draft);
  } finally {
    await rm(draft, { force: true });
  }
}

/** Unlike a rename, a link fails if the name has been taken meanwhile. Some disks have no links. */
async function create(path: string, content: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await staged(path, content, (draft) => link(draft, path).catch(() => copyFile(draft, path, constants.COPYFILE_EXCL)));
}

async function replace(named: string, content: Uint8Array): Promise<void> {
  const path = await realpath(named);
  await access(path, constants.W_OK);
  await staged(path, content, async (draft) => {
    await chmod(draft, (await stat(path)).mode);
    await rename(draft, path);
  });
}

/** No file is ever seen half written, and if the edit fails the new file is taken away again. */
export async function writeAddition(journeyDir: string, { created, edited }: Addition): Promise<void> {
  const path = join(journeyDir, created.file);
  await create(path, created.content);
  try {
    if (edited) await replace(join(journeyDir, edited.file), edited.content);
  } catch (error) {
    await rm(path);
    throw error;
  }
}
