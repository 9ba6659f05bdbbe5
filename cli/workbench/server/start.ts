import { realpathSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import staticFiles from '@fastify/static';
import Fastify from 'fastify';
import { errorCode } from '../../../server/error-details.ts';
import { messageOf } from '../../report/explain-error.ts';
import { OWN, PREVIEW } from '../addresses.ts';
import { panelRoutes } from '../probe/routes.ts';
import { isFromOwnOrigin } from './own-origin.ts';
import { addPages } from './pages.ts';
import { Project } from './project.ts';
import { type BackendOptions, RealBackend } from './real-backend.ts';
import { Refusal } from './refusal.ts';
import { editingRoutes } from './routes.ts';
import { Thread } from './thread.ts';

const HOST = '127.0.0.1';
const POLL_MS = 500;
const MAX_BODY_BYTES = 32 * 1024 * 1024;
const API_PATH = new RegExp(`^(${PREVIEW})?/api([/?]|$)`);

export interface Workbench {
  /** The origin, with no trailing slash. */
  url: string;
  close: () => Promise<void>;
}

/** Listens at once: nothing is compiled or bundled until a page asks for it. */
export async function startWorkbench(options: BackendOptions & { port: number }): Promise<Workbench> {
  const project = new Project(realpathSync(options.folder.path));
  const watchers = new Set<ServerResponse>();
  const announce = (): void => watchers.forEach((watcher) => watcher.write('data: changed\n\n'));
  const backend = new RealBackend(project, options, announce);
  const threads = { lint: new Thread(), assist: new Thread() };
  project.onChange(announce);

  const app = Fastify({
    bodyLimit: MAX_BODY_BYTES,
    forceCloseConnections: true,
    serverFactory: (handle) =>
      createServer((request, response) => {
        response.setHeader('x-content-type-options', 'nosniff');
        response.setHeader('cross-origin-resource-policy', 'same-origin');
        if (!isFromOwnOrigin(request)) {
          response.writeHead(403, { 'content-type': 'text/plain' }).end('The workbench answers only its own page.\n');
        } else if (API_PATH.test(request.url ?? '')) void backend.handle(request, response);
        else handle(request, response.setHeader('cache-control', 'no-cache'));
      }),
  });
  // A form on another site can send plain text without asking, but not JSON.
  app.removeContentTypeParser('text/plain');
  app.setErrorHandler((error, _request, reply) => {
    const own = error instanceof Error && 'statusCode' in error ? Number(error.statusCode) : 500;
    return reply.status(error instanceof Refusal ? error.status : own).send({ message: messageOf(error) });
  });
  await app.register(staticFiles, { root: project.root, serve: false, cacheControl: false });
  addPages(app, project);

  const routes = {
    ...editingRoutes({ project, threads, backend, name: options.folder.shown }),
    ...panelRoutes(project),
  };
  for (const [name, route] of Object.entries<(body: never) => unknown>(routes)) {
    app.post(`${OWN}/api/${name}`, async ({ body }) => {
      if (typeof body !== 'object' || body === null) throw new Refusal('The request must hold one JSON object.');
      return { result: await route(body as never) };
    });
  }
  app.get(`${OWN}/changes`, (_request, reply) => {
    const { raw } = reply.hijack();
    raw.writeHead(200, { 'content-type': 'text/event-stream' }).write('retry: 1000\ndata: open\n\n');
    watchers.add(raw);
    raw.on('close', () => watchers.delete(raw));
  });

  const url = await app.listen({ host: HOST, port: options.port }).catch((cause: unknown) => {
    const reason = errorCode(cause) === 'EADDRINUSE' ? 'is already in use' : `cannot be used (${messageOf(cause)})`;
    throw new Error(`Port ${options.port} ${reason}. Choose another with --port.`, { cause });
  });
  const poll = setInterval(() => {
    if (watchers.size > 0) project.refresh();
  }, POLL_MS);
  return {
    url,
    async close() {
      clearInterval(poll);
      app.server.closeAllConnections();
      await Promise.all([app.close(), backend.close(), threads.lint.stop(), threads.assist.stop()]);
    },
  };
}
