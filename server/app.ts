import { randomUUID } from 'node:crypto';
import Fastify, { LogController, type FastifyInstance, type FastifyReply } from 'fastify';
import { API, isUnder } from './api-paths.ts';
import { withoutBase, type BasePaths } from './base-paths.ts';
import { guardBodies, MAX_BODY_BYTES } from './body-guards.ts';
import { refuseConnection } from './connection-errors.ts';
import { allowOrigins } from './cross-origin.ts';
import { describeSchemaFailure, notFound, replyToError } from './error-replies.ts';
import type { Log } from './log.ts';
import { logRequests } from './request-log.ts';
import { securityHeaders } from './security-headers.ts';
import type { Settings } from './settings.ts';

/** Whoever starts the server says where it listens. */
class QuietController extends LogController {
  override serverListening(): void {}
}

/** A server with no routes yet, and all that every request goes through. */
export function createApp(bases: BasePaths, settings: Settings, log: Log): FastifyInstance {
  const { proxies, requestTimeoutMs } = settings;
  const headers = securityHeaders(settings);
  const secured = (reply: FastifyReply): FastifyReply =>
    reply.headers(headers).header('x-request-id', reply.request.id);

  const app = Fastify({
    loggerInstance: log,
    logController: new QuietController({ disableRequestLogging: true, requestIdLogLabel: 'requestId' }),
    genReqId: () => randomUUID(),
    // Only the entries that our own proxies added to X-Forwarded-For: a visitor can write the earlier ones.
    trustProxy: typeof proxies === 'number' ? (_address, hop) => hop < proxies : proxies,
    rewriteUrl: ({ url = '/' }) => withoutBase(bases, url),
    bodyLimit: MAX_BODY_BYTES,
    // `guardBodies` refuses these by name.
    onProtoPoisoning: 'ignore',
    onConstructorPoisoning: 'ignore',
    http: {
      headersTimeout: requestTimeoutMs,
      requestTimeout: 0,
      connectionsCheckingInterval: Math.min(requestTimeoutMs, 1000),
    },
    clientErrorHandler: refuseConnection,
    // A request that was on its way when shutdown began is answered like any other.
    return503OnClosing: false,
    // A backend migrates as it loads, which takes as long as its data needs.
    pluginTimeout: 0,
    schemaErrorFormatter: describeSchemaFailure,
    frameworkErrors: (error, request, reply) => replyToError(error, request, secured(reply)),
  });

  let expectsProxy = proxies !== 0 || settings.rateLimit === 0;
  app.addHook('onRequest', (request, reply, done) => {
    void secured(reply);
    if (isUnder(API, request)) void reply.header('cache-control', 'no-store');
    if (!expectsProxy && request.headers['x-forwarded-for']) {
      expectsProxy = true;
      log.warn('Requests come through a proxy, but PROXIES is not set, so all visitors share one rate limit');
    }
    done();
  });
  logRequests(app);
  guardBodies(app, requestTimeoutMs);
  allowOrigins(app, settings.allowedOrigins);
  app.setErrorHandler(replyToError);
  app.setNotFoundHandler(notFound);
  return app;
}
