import { randomBytes } from 'node:crypto';
import type { Readable } from 'node:stream';
import { BYTES_IN_MB, type StoredFile } from '../../engine/runtime/fields/file-rules.ts';
import { nameIn } from '../../engine/runtime/migrations/names.ts';
import type { FileField } from '../../engine/runtime/program/blocks.ts';
import { RequestError } from '../request-error.ts';
import type { ServiceTools } from '../service.ts';
import type { Records } from '../submissions/tables.ts';
import { UNCLAIMED_MS } from './claims.ts';
import { typeOfContent } from './content.ts';

const CHUNK_BYTES = 256 * 1024;

export function tooLarge({ maxBytes }: FileField): RequestError {
  const limit = Number((maxBytes / BYTES_IN_MB).toFixed(3));
  return new RequestError(413, 'FILE_TOO_LARGE', `The file is over this field's limit of ${limit} MB.`);
}

/** Leaves the stream open if it is given up, as closing it would lose the reply. */
async function* chunksOf(body: Readable, field: FileField): AsyncGenerator<Buffer> {
  let pieces: Buffer[] = [];
  let [size, passedOn] = [0, 0];
  try {
    for await (const piece of body.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      size += piece.length;
      if (size > field.maxBytes) break;
      pieces.push(piece);
      if (size - passedOn < CHUNK_BYTES) continue;
      yield Buffer.concat(pieces);
      [pieces, passedOn] = [[], size];
    }
  } catch {
    throw new RequestError(400, 'UPLOAD_INTERRUPTED', 'The connection closed before the whole file had arrived.');
  }
  if (size > field.maxBytes) throw tooLarge(field);
  if (size === 0) throw new RequestError(400, 'FILE_EMPTY', 'The file is empty.');
  if (size > passedOn) yield Buffer.concat(pieces);
}

/** Stores a file as it arrives, a chunk at a time, so that a slow sender holds neither memory nor a transaction. */
export async function receiveFile(
  db: Records,
  { journey: { program }, now }: ServiceTools,
  { field, name, body }: { field: FileField; name: string; body: Readable },
): Promise<StoredFile> {
  const id = randomBytes(16).toString('hex');
  let [type, size, position] = ['', 0, 0];

  async function begin(head: Buffer): Promise<string> {
    const found = await typeOfContent(field, name, head);
    if (found === undefined) {
      throw new RequestError(415, 'FILE_CONTENT_REFUSED', 'What the file holds is not what its name says it is.');
    }
    const expiry = new Date(now().getTime() + UNCLAIMED_MS).toISOString();
    const origin = { journey: program.id, version: program.version, field: nameIn(field.id) };
    await db
      .insertInto('server_uploads')
      .values({ id, ...origin, name, type: found, expires_at: expiry })
      .execute();
    return found;
  }

  try {
    for await (const bytes of chunksOf(body, field)) {
      type ||= await begin(bytes);
      await db.insertInto('server_upload_chunks').values({ upload: id, position: position++, bytes }).execute();
      size += bytes.length;
    }
    await db.updateTable('server_uploads').set({ size }).where('id', '=', id).execute();
    return { id, name, size, type };
  } catch (error) {
    body.resume();
    // If this fails too, the part that was stored expires.
    if (type) await Promise.allSettled([db.deleteFrom('server_uploads').where('id', '=', id).execute()]);
    throw error;
  }
}
