import { existsSync } from 'node:fs';
import { join } from 'node:path';
import Fastify, { type FastifyInstance } from 'fastify';
import { api } from './api.ts';
import type { Backend } from './backend.ts';
import { ROOT_ONLY, withoutBase, type BasePaths } from './base-paths.ts';
import { errorCode, errorMessage } from './error-details.ts';
import { describeSchemaFailure, MAX_BODY_BYTES, notFound, replyToError } from './error-replies.ts';
import { SECURITY_HEADERS } from './security-headers.ts';
import { prepareShutdown } from './shutdown.ts';
import { site } from './site.ts';
import type { ToolOptions } from './tools/open-tools.ts';

export interface ServerOptions extends ToolOptions {
  /** A built site. */
  siteDir: string;
  /** 0 picks a free one. */
  port: number;
  /** Without one, nothing is created in `dataDir`. */
  backend?: Backend;
}

interface RunningServer {
  /** The origin, with no trailing slash. */
  url: string;
  close(): Promise<void>;
}

const HOST = '127.0.0.1';

/** Rejects, leaving nothing open, with an error whose message gives the cause and the fix. */
export async function startServer({ siteDir, port, backend, ...options }: ServerOptions): Promise<RunningServer> {
  if (!existsSync(join(siteDir, 'index.html'))) {
    throw new Error(`The site folder ${siteDir} has no index.html. Build the journey into it first.`);
  }
  const { bases = ROOT_ONLY } = options;
  const app = createApp(bases, proxiesInFront(options.env?.PROXIES));
  const close = prepareShutdown(app);
  try {
    await app.register(site, { siteDir, bases });
    if (backend) await app.register(api, { ...options, prefix: '/api', backend });
    await app.ready();
    return { url: await listen(app, port), close };
  } catch (error) {
    await close();
    throw error;
  }
}

function proxiesInFront(setting = ''): number {
  if (/^\d?$/.test(setting.trim())) return Number(setting);
  throw new Error(`PROXIES is "${setting}". Set it to the number of proxies in front of the server, such as 1.`);
}

function createApp(bases: BasePaths, proxies: number): FastifyInstance {
  const app = Fastify({
    // Only the entries that our own proxies added to X-Forwarded-For: a visitor can write the earlier ones.
    trustProxy: (_address, hop) => hop < proxies,
    rewriteUrl: ({ url = '/' }) => withoutBase(bases, url),
    bodyLimit: MAX_BODY_BYTES,
    // A backend migrates as it loads, which takes as long as its data needs.
    pluginTimeout: 0,
    schemaErrorFormatter: describeSchemaFailure,
    frameworkErrors: (error, request, reply) => replyToError(error, request, reply.headers(SECURITY_HEADERS)),
  });
  app.addHook('onRequest', (_request, reply, done) => {
    void reply.headers(SECURITY_HEADERS);
    done();
  });
  app.setErrorHandler(replyToError);
  app.setNotFoundHandler(notFound);
  return app;
}

async function listen(app: FastifyInstance, port: number): Promise<string> {
  try {
    return await app.listen({ host: HOST, port });
  } catch (cause) {
    const message =
      errorCode(cause) === 'EADDRINUSE'
        ? `Port ${port} is already in use. Stop the program that is using it, or choose another with --port.`
        : `Port ${port} cannot be used (${errorMessage(cause)}). Choose one from 1024 to 65535 with --port.`;
    throw new Error(message, { cause });
  }
}
