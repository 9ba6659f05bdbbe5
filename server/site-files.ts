import { createHash } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { negotiate } from '@fastify/accept-negotiator';
import type { FastifyReply } from 'fastify';

const HIDDEN_OR_OUTSIDE = /(?:^|\/)\.|[\\\0]/;
const SMALLEST_COMPRESSED = 512;

const TEXT_TYPES: Partial<Record<string, string>> = {
  '.css': 'text/css',
  '.csv': 'text/csv',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.mjs': 'text/javascript',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain',
};

// Brotli's highest qualities would keep the first visitor waiting for seconds.
const COMPRESSORS = {
  br: (text: Buffer) => promisify(brotliCompress)(text, { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } }),
  gzip: (text: Buffer) => promisify(gzip)(text, { level: 9 }),
};

type Encoding = keyof typeof COMPRESSORS;

interface Prepared {
  /** From the content alone, so that every copy of the server gives the same. */
  etag: string;
  /** Only text is held in memory. */
  text?: Buffer;
  compressed: Partial<Record<Encoding, Promise<Buffer>>>;
}

export interface SiteFile {
  path: string;
  /** Differs once the file has been rewritten. */
  stamp: string;
}

/** One of a few forms of a file, such as a page under one base path. */
interface Variant {
  name: string;
  rewrite: (text: string) => string;
}

export interface SiteFiles {
  find: (path: string) => Promise<SiteFile | undefined>;
  send: (reply: FastifyReply, file: SiteFile, variant?: Variant) => Promise<FastifyReply>;
}

/** Each file is read, hashed and compressed once, when it is first asked for. */
export function siteFiles(root: string): SiteFiles {
  const known = new Map<string, { stamp: string; prepared: Promise<Prepared> }>();

  async function prepare(path: string, variant: Variant | undefined): Promise<Prepared> {
    const stored = await readFile(join(root, path));
    const content = variant ? Buffer.from(variant.rewrite(stored.toString())) : stored;
    const etag = `W/"${createHash('sha256').update(content).digest('base64url').slice(0, 22)}"`;
    return { etag, text: TEXT_TYPES[extname(path)] ? content : undefined, compressed: {} };
  }

  function prepareOnce({ path, stamp }: SiteFile, variant: Variant | undefined): Promise<Prepared> {
    const key = JSON.stringify([join(root, path), variant?.name]);
    const entry = known.get(key);
    if (entry?.stamp === stamp) return entry.prepared;
    const prepared = prepare(path, variant);
    known.set(key, { stamp, prepared });
    prepared.catch(() => known.delete(key));
    return prepared;
  }

  return {
    async find(path) {
      const found = HIDDEN_OR_OUTSIDE.test(path) ? undefined : await stat(join(root, path)).catch(() => undefined);
      return found?.isFile() ? { path, stamp: `${found.size} ${found.mtimeMs}` } : undefined;
    },

    async send(reply, file, variant) {
      const { etag, text, compressed } = await prepareOnce(file, variant);
      const { headers } = reply.request;
      void reply.headers({ etag, ...(text && { vary: 'accept-encoding' }) });
      if (headers['if-none-match']?.includes(etag)) return reply.code(304).send();
      if (!text) return reply.sendFile(file.path);

      void reply.type(`${TEXT_TYPES[extname(file.path)] ?? ''}; charset=utf-8`);
      const encoding = negotiate<Encoding>(headers['accept-encoding'] ?? '', ['br', 'gzip']);
      if (!encoding || text.length < SMALLEST_COMPRESSED) return reply.send(text);
      const body = await (compressed[encoding] ??= COMPRESSORS[encoding](text));
      return reply.header('content-encoding', encoding).send(body);
    },
  };
}
