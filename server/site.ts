import { extname, resolve } from 'node:path';
import staticFiles from '@fastify/static';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { FUNNEL_META } from '../engine/runtime/service/funnel.ts';
import { baseOf, type BasePaths } from './base-paths.ts';
import { notFound } from './error-replies.ts';
import { siteFiles, type SiteFile } from './site-files.ts';

const RELATIVE_BASE = /<base href="(?:\.\.?\/)+"/;
const BASE_LOCATOR = '<script src="base.js"></script>';
const HASHED_FILES = 'assets/bundle/';

interface SiteOptions {
  siteDir: string;
  bases: BasePaths;
  /** Whether pages tell the browser to report to the funnel. */
  funnel: boolean;
}

/** Serves a built site. Its pages are built for static hosts, so each one's base is pinned to the request's. */
export async function site(app: FastifyInstance, { siteDir, bases, funnel }: SiteOptions): Promise<void> {
  const root = resolve(siteDir);
  const files = siteFiles(root);
  await app.register(staticFiles, { root, serve: false, cacheControl: false, etag: false, lastModified: false });

  function sendPage(reply: FastifyReply, file: SiteFile, base: string): Promise<FastifyReply> {
    const rewrite = (html: string): string =>
      html
        .replace(BASE_LOCATOR, '')
        .replace(RELATIVE_BASE, `<base href="${base}/"`)
        .replace('</head>', funnel ? `<meta name="${FUNNEL_META}" content="on">\n</head>` : '</head>');
    return files.send(reply, file, { name: base, rewrite });
  }

  /** The page at the root has the first screen drawn on it. */
  const blankPage = async (): Promise<SiteFile | undefined> =>
    (await files.find('404.html')) ?? files.find('index.html');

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
    const file = await files.find(path);
    if (folder === 'assets') {
      if (!file) return notFound(request);
      if (path.startsWith(HASHED_FILES)) void reply.header('cache-control', 'public, max-age=31536000, immutable');
      return files.send(reply, file);
    }

    if (file) return extname(path) === '.html' ? sendPage(reply, file, base) : files.send(reply, file);
    const page = (await files.find(`${path}/index.html`)) ?? (acceptsPage(request, path) && (await blankPage()));
    return page ? sendPage(reply, page, base) : notFound(request);
  });
}

// Scripts and images are fetched with */* as well, and a page must not stand in for a missing file.
function acceptsPage(request: FastifyRequest, path: string): boolean {
  const accept = request.headers.accept ?? '*/*';
  return accept.includes('text/html') || (accept.includes('*/*') && extname(path) === '');
}
