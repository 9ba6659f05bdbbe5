import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { isUnder, UPLOADS } from './api-paths.ts';
import { RequestError } from './request-error.ts';

export const MAX_BODY_BYTES = 1024 * 1024;
const MAX_DEPTH = 64;
const SLOWEST_BYTES_PER_MS = 1;

/** Refuses a body that is slow, deep or aimed at a prototype, before any schema or route has seen it. */
export function guardBodies(app: FastifyInstance, timeoutMs: number): void {
  app.addHook('onRequest', (request, reply, done) => {
    limitTime(request, reply, timeoutMs);
    done();
  });
  app.addHook('preValidation', ({ body }, _reply, done) => done(faultIn(body)));
}

/** A body has `timeoutMs` to arrive, and an upload has it again for as long as it keeps coming. */
function limitTime(request: FastifyRequest, reply: FastifyReply, timeoutMs: number): void {
  const { raw, headers, routeOptions } = request;
  if (!headers['transfer-encoding'] && Number(headers['content-length'] ?? 0) === 0) return;
  const isUpload = isUnder(UPLOADS, request) || routeOptions.bodyLimit > MAX_BODY_BYTES;
  const { socket } = raw;
  let bytesBefore = socket.bytesRead;
  const timer = setTimeout(() => {
    if (raw.complete) return;
    if (reply.sent) return void socket.destroy();
    const bytes = socket.bytesRead - bytesBefore;
    bytesBefore = socket.bytesRead;
    if (isUpload && bytes >= timeoutMs * SLOWEST_BYTES_PER_MS) return void timer.refresh();
    const message = `The request body did not arrive within ${timeoutMs / 1000} seconds.`;
    void reply.header('connection', 'close').send(new RequestError(408, 'REQUEST_TIMEOUT', message));
  }, timeoutMs).unref();
  raw.once('close', () => clearTimeout(timer));
}

/** Parsed data, as opposed to a buffer or a stream. */
export function isData(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !ArrayBuffer.isView(value) && !isStream(value);
}

const isStream = (value: object): boolean => 'pipe' in value && typeof value.pipe === 'function';

/** Goes level by level, as `JSON.parse` can build what no recursion could walk. */
function faultIn(body: unknown): RequestError | undefined {
  for (let level = [body].filter(isData), depth = 1; level.length > 0; depth += 1) {
    if (depth > MAX_DEPTH) {
      return new RequestError(400, 'BODY_TOO_DEEP', `The request body is nested more than ${MAX_DEPTH} levels deep.`);
    }
    const key = level.map(forbiddenKey).find(Boolean);
    if (key)
      return new RequestError(400, 'FORBIDDEN_KEY', `The request body holds the key "${key}", which it may not.`);
    level = level.flatMap((value) => Object.values(value).filter(isData));
  }
  return undefined;
}

function forbiddenKey(value: Record<string, unknown>): string | undefined {
  if (Object.hasOwn(value, '__proto__')) return '__proto__';
  const maker: unknown = Object.hasOwn(value, 'constructor') && value.constructor;
  return isData(maker) && Object.hasOwn(maker, 'prototype') ? 'constructor.prototype' : undefined;
}
