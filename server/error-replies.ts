import type { FastifyError, FastifyReply, FastifyRequest, FastifySchemaValidationError } from 'fastify';
import { isData, MAX_BODY_BYTES } from './body-guards.ts';
import { isDatabaseDown } from './database/outage.ts';
import { RequestError } from './request-error.ts';
import { logFailure, noteRefusal } from './request-log.ts';

interface Refusal {
  code: string;
  message: string;
}

export const DATABASE_DOWN: Refusal = {
  code: 'DATABASE_UNAVAILABLE',
  message: 'The server cannot reach its database. Try again in a moment.',
};

const SERVER_ERROR: Refusal = { code: 'SERVER_ERROR', message: 'Something went wrong on the server. Try again.' };

const RETRY_SECONDS: Partial<Record<number, number>> = { 429: 60, 503: 5 };

const REWORDED: Partial<Record<string, Refusal>> = {
  FST_ERR_BAD_URL: { code: 'MALFORMED_URL', message: 'The URL is not correctly percent-encoded.' },
  FST_ERR_CTP_EMPTY_JSON_BODY: { code: 'MALFORMED_JSON', message: 'The request body is empty, which is not JSON.' },
  FST_ERR_CTP_INVALID_JSON_BODY: { code: 'MALFORMED_JSON', message: 'The request body is not valid JSON.' },
  FST_ERR_CTP_INVALID_MEDIA_TYPE: {
    code: 'UNSUPPORTED_CONTENT_TYPE',
    message: 'The Content-Type of the request is not one that this path accepts.',
  },
};

/** Answers `{ code, message }`. Only a 4xx or a `RequestError` says what happened; the rest is for the log alone. */
export function replyToError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const [status, refusal] = refusalOf(error, request);
  if (status < 500 && 'headers' in error && isData(error.headers))
    void reply.headers(error.headers as Record<string, string>);
  const retrySeconds = RETRY_SECONDS[status];
  if (retrySeconds && !reply.hasHeader('retry-after')) void reply.header('retry-after', retrySeconds);
  // Hanging up on a caller who is still sending would lose it the answer. The time limit on bodies still holds.
  if (status === 413) void reply.removeHeader('connection');
  noteRefusal(request, refusal.code);
  void reply.code(status).header('cache-control', 'no-store').type('application/json').send(refusal);
}

function refusalOf(error: FastifyError, request: FastifyRequest): [status: number, Refusal] {
  const { statusCode: status = 500, code, message } = error;
  if (code === 'FST_ERR_CTP_BODY_TOO_LARGE') {
    const limit = sizeOf(request.routeOptions.bodyLimit);
    return [413, { code: 'BODY_TOO_LARGE', message: `The request body is over the limit of ${limit}.` }];
  }
  if ((status >= 400 && status < 500) || error instanceof RequestError) {
    return [status, REWORDED[code] ?? { code: error.validation ? 'INVALID_REQUEST' : code || 'BAD_REQUEST', message }];
  }
  const isOutage = isDatabaseDown(error);
  logFailure(request, error, isOutage ? 'The database cannot be reached' : 'The request failed');
  return isOutage ? [503, DATABASE_DOWN] : [500, SERVER_ERROR];
}

function sizeOf(bytes: number): string {
  return bytes < MAX_BODY_BYTES ? `${Math.floor(bytes / 1024)} KB` : `${Math.floor(bytes / MAX_BODY_BYTES)} MB`;
}

export function notFound(request: FastifyRequest): never {
  throw new RequestError(
    404,
    'NOT_FOUND',
    `Nothing answers ${request.method} ${request.originalUrl.replace(/\?.*/s, '')}.`,
  );
}

/** Words a schema failure so that it names the field, and never repeats its value. */
export function describeSchemaFailure(failures: FastifySchemaValidationError[], part: string): Error {
  const place = part === 'querystring' ? 'query' : part;
  const faults = failures.map(({ instancePath, keyword, params, message }) => {
    const path = instancePath.split('/').slice(1);
    const field = (...names: unknown[]): string => `"${[...path, ...names].join('.')}"`;
    if (keyword === 'required') return `${field(params.missingProperty)} is missing`;
    if (keyword === 'additionalProperties') return `${field(params.additionalProperty)} is not a known field`;
    const subject = path.length > 0 ? field() : 'it';
    if (keyword === 'enum') return `${subject} must be one of ${JSON.stringify(params.allowedValues)}`;
    return `${subject} ${message ?? 'is not allowed'}`;
  });
  return new Error(`The request's ${place} is not valid: ${faults.join('; ')}.`);
}
