import type { FastifyError, FastifyReply, FastifyRequest, FastifySchemaValidationError } from 'fastify';
import { RequestError } from './request-error.ts';

export const MAX_BODY_BYTES = 1024 * 1024;

const REWORDED: Record<string, { code: string; message: string }> = {
  FST_ERR_BAD_URL: { code: 'MALFORMED_URL', message: 'The URL is not correctly percent-encoded.' },
  FST_ERR_CTP_BODY_TOO_LARGE: { code: 'BODY_TOO_LARGE', message: 'The request body is over the limit of 1 MB.' },
  FST_ERR_CTP_EMPTY_JSON_BODY: { code: 'MALFORMED_JSON', message: 'The request body is empty, which is not JSON.' },
  FST_ERR_CTP_INVALID_JSON_BODY: { code: 'MALFORMED_JSON', message: 'The request body is not valid JSON.' },
  FST_ERR_CTP_INVALID_MEDIA_TYPE: {
    code: 'UNSUPPORTED_CONTENT_TYPE',
    message: 'The Content-Type of the request is not one that this path accepts.',
  },
};

/** Answers `{ code, message }`. Only a 4xx says what happened; anything else is told to stderr alone. */
export function replyToError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const status = error.statusCode ?? 500;
  void reply.header('cache-control', 'no-store').type('application/json');
  if (status >= 400 && status < 500) {
    const code = error.validation ? 'INVALID_REQUEST' : error.code || 'BAD_REQUEST';
    void reply.code(status).send(REWORDED[error.code] ?? { code, message: error.message });
    return;
  }
  // The route's pattern and the stack are logged, since the URL and an error's other properties may hold answers.
  console.error(`${request.method} ${request.routeOptions.url ?? ''} failed: ${error.stack ?? String(error)}`);
  void reply.code(500).send({ code: 'SERVER_ERROR', message: 'Something went wrong on the server. Try again.' });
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
