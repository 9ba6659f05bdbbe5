import { readFile, stat } from 'node:fs/promises';
import { extname, join, resolve } from 'node:path';
import compress from '@fastify/compress';
import staticFiles from '@fastify/static';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { baseOf, type BasePaths } from './base-paths.ts';
import { notFound } from './error-replies.ts';

const RELATIVE_BASE = /<base href="(?:\.\.?\/)+"/;
const BASE_LOCATOR = '<script src="base.js"></script>';
const HASHED_FILES = 'assets/bundle/';
const HIDDEN_OR_OUTSIDE = /(?:^|\/)\.|[\\\0]/;

/** Serves a built site. Its pages are built for static hosts, so each one's base is pinned to the request's. */
export async function site(
  app: FastifyInstance,
  { siteDir, bases }: { siteDir: string; bases: BasePaths },
): Promise<void> {
  const root = resolve(siteDir);
  await app.register(compress, { encodings: ['br', 'gzip'] });
  await app.register(staticFiles, { root, serve: false, cacheControl: false });

  async function hasFile(path: string): Promise<boolean> {
    if (HIDDEN_OR_OUTSIDE.test(path)) return false;
    const found = await stat(join(root, path)).catch(() => undefined);
    return found?.isFile() ?? false;
  }

  async function sendPage(reply: FastifyReply, path: string, base: string): Promise<FastifyReply> {
    const html = await readFile(join(root, path), 'utf8');
    const pinned = html.replace(BASE_LOCATOR, '').replace(RELATIVE_BASE, `<base href="${base}/"`);
    return reply.type('text/html; charset=utf-8').send(pinned);
  }

  app.get<{ Params: { '*': string } }>('/*', async (request, reply) => {
    const path = request.params['*'];
    const [folder] = path.split('/');
    if (folder === 'api') return notFound(request);
    void reply.header('cache-control', 'no-cache');
    const base = baseOf(bases, request);
    if (base === undefined) {
      if (path !== '' && !acceptsPage(request, path)) return notFound(request);
      const query = request.url.replace(/^[^?]*/, '');
      return reply.redirect(`${bases[0]}/${query}`);
    }
    if (folder === 'assets') {
      if (!(await hasFile(path))) return notFound(request);
      if (path.startsWith(HASHED_FILES)) void reply.header('cache-control', 'public, max-age=31536000, immutable');
      return reply.sendFile(path);
    }

    if (await hasFile(path)) return extname(path) === '.html' ? sendPage(reply, path, base) : reply.sendFile(path);
    const screenPage = `${path}/index.html`;
    if (await hasFile(screenPage)) return sendPage(reply, screenPage, base);
    return acceptsPage(request, path) ? sendPage(reply, 'index.html', base) : notFound(request);
  });
}

// Scripts and images are fetched with */* as well, and a page must not stand in for a missing file.
function acceptsPage(request: FastifyRequest, path: string): boolean {
  const accept = request.headers.accept ?? '*/*';
  return accept.includes('text/html') || (accept.includes('*/*') && extname(path) === '');
}
