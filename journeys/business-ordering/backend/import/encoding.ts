import { createReadStream } from 'node:fs';
import { open } from 'node:fs/promises';
import iconv from 'iconv-lite';

const HEAD_BYTES = 64 * 1024;

export interface TextFile {
  /** Enough of the start to find the header in. */
  head: string;
  read: () => AsyncGenerator<string>;
}

/** Works out a text file's encoding: UTF-16, UTF-8, or else Windows-1252. A byte-order mark is dropped. */
export async function openText(file: string): Promise<TextFile> {
  const bytes = await readHead(file);
  if (/^(504b0304|d0cf11e0)/.test(bytes.toString('hex', 0, 4))) {
    throw new Error(`${file} is a workbook, not a CSV file. Save its sheet as CSV.`);
  }
  const encoding = utf16Of(bytes) ?? ((await isUtf8(file)) ? 'utf-8' : 'windows-1252');
  return {
    head: iconv.decode(bytes, encoding),
    async *read() {
      const decoder = iconv.getDecoder(encoding);
      for await (const chunk of createReadStream(file)) yield decoder.write(chunk as Buffer);
      yield decoder.end() ?? '';
    },
  };
}

async function readHead(file: string): Promise<Buffer> {
  try {
    const handle = await open(file);
    const { buffer, bytesRead } = await handle
      .read(Buffer.alloc(HEAD_BYTES), 0, HEAD_BYTES, 0)
      .finally(() => handle.close());
    return buffer.subarray(0, bytesRead);
  } catch (cause) {
    throw new Error(`${file} cannot be read. Check that it exists, is a file, and that this user may read it.`, {
      cause,
    });
  }
}

/** Without a mark, UTF-16 shows in the zero half of each Latin letter. */
function utf16Of(bytes: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  const mark = bytes.toString('hex', 0, 2);
  if (mark === 'fffe' || bytes[1] === 0) return 'utf-16le';
  if (mark === 'feff' || bytes[0] === 0) return 'utf-16be';
  return undefined;
}

async function isUtf8(file: string): Promise<boolean> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  try {
    for await (const chunk of createReadStream(file)) decoder.decode(chunk as Buffer, { stream: true });
    decoder.decode();
    return true;
  } catch (error) {
    if (error instanceof TypeError) return false;
    throw error;
  }
}
