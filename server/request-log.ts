import type { FastifyInstance, FastifyRequest } from 'fastify';
import { API, FUNNEL, isProbe, isUnder } from './api-paths.ts';
import { isData } from './body-guards.ts';
import { describeError } from './log.ts';

const MOST_VALUES = 5000;

const refusals = new WeakMap<FastifyRequest, string>();

export const noteRefusal = (request: FastifyRequest, code: string): void => void refusals.set(request, code);

/** One line a request. It gives the route's pattern, as the URL may hold an answer. */
export function logRequests(app: FastifyInstance): void {
  app.addHook('onResponse', (request, { statusCode: status, elapsedTime }, done) => {
    const { method, routeOptions } = request;
    const isRoutine = !isUnder(API, request) || isProbe(request) || routeOptions.url === FUNNEL;
    const line = { method, route: routeOptions.url, status, code: refusals.get(request), ms: Math.round(elapsedTime) };
    request.log[isRoutine && status < 400 ? 'debug' : 'info'](line, 'Request');
    done();
  });
}

/** An error's message may quote the request, so everything that the caller sent is cut from it. */
export function logFailure(request: FastifyRequest, error: unknown, message: string): void {
  const { method, routeOptions, body, query, params, headers } = request;
  const sent = valuesIn([body, query, params, headers]);
  const credentials = `${headers.authorization ?? ''} ${headers.cookie ?? ''}`.split(/[\s;=]+/);
  const serializers = { err: (): object => describeError(error, [...sent, ...credentials]) };
  request.log.child({}, { serializers }).error({ method, route: routeOptions.url, err: error ?? null }, message);
}

function valuesIn(parts: unknown[]): string[] {
  const queue = [...parts];
  for (const value of queue) {
    if (isData(value)) queue.push(...Object.values(value).slice(0, Math.max(0, MOST_VALUES - queue.length)));
  }
  return queue.flatMap((value) => (typeof value === 'string' || typeof value === 'number' ? String(value).trim() : []));
}
