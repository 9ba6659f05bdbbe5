import type { FastifyInstance } from 'fastify';
import { PROOF_HEADER } from '../engine/runtime/service/wire.ts';
import { API, isUnder, SERVICES } from './api-paths.ts';
import { RequestError } from './request-error.ts';

const EXPOSED = [PROOF_HEADER, 'retry-after', 'x-request-id'].join(', ');

/** Lets pages of these origins use the API, without cookies, and read its refusals too. */
export function allowOrigins(app: FastifyInstance, origins: readonly string[]): void {
  app.addHook('onRequest', (request, reply, done) => {
    if (!isUnder(API, request)) return done();
    const { origin = '', 'access-control-request-method': method } = request.headers;
    const isPreflight = request.method === 'OPTIONS' && method !== undefined;
    if (origins.length > 0) void reply.header('vary', 'origin');

    if (!origins.includes(origin)) {
      // A backend may have rules of its own.
      if (!isPreflight || !isUnder(SERVICES, request)) return done();
      return done(new RequestError(403, 'ORIGIN_NOT_ALLOWED', "The page's origin is not in ALLOWED_ORIGINS."));
    }
    void reply.headers({ 'access-control-allow-origin': origin, 'access-control-expose-headers': EXPOSED });
    if (!isPreflight) return done();
    void reply.code(204).headers({
      'access-control-allow-methods': 'GET, POST, PUT, PATCH, DELETE',
      'access-control-allow-headers': request.headers['access-control-request-headers'] ?? 'content-type',
      'access-control-max-age': 7200,
    });
    void reply.send();
  });
}
