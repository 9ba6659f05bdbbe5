import type { FastifyInstance } from 'fastify';
import { API, FUNNEL, isProbe, isUnder } from '../api-paths.ts';
import { RequestError } from '../request-error.ts';
import type { ServiceTools } from '../service.ts';
import { createCounter } from './counter.ts';
import { networkOf } from './network.ts';
import { openSharedCounts } from './shared-counts.ts';

const SHARE_EVERY_MS = 1000;

/** Holds each visitor's address to `limit` API requests a minute. With `tools`, all copies count together. */
export async function limitRequests(
  app: FastifyInstance,
  limit: number,
  tools: ServiceTools | undefined,
): Promise<void> {
  const counter = createCounter(limit, tools?.now ?? (() => new Date()));

  app.addHook('onRequest', async (request, reply) => {
    if (!isUnder(API, request) || isProbe(request)) return;
    // The funnel has an allowance of its own, so that it never costs a visitor a submission.
    const seconds = counter.take(`${request.routeOptions.url === FUNNEL ? 'funnel' : 'api'} ${networkOf(request.ip)}`);
    if (seconds === 0) return;
    void reply.header('retry-after', seconds);
    const message = `This address has made too many requests: the limit is ${limit} a minute. Try again in ${seconds} s.`;
    throw new RequestError(429, 'TOO_MANY_REQUESTS', message);
  });

  if (!tools) return;
  const share = await openSharedCounts(tools);
  let sharing: Promise<void> | undefined;
  const timer = setInterval(() => {
    sharing ??= counter
      .share(share)
      .catch((error: unknown) => app.log.warn({ err: error }, 'Request counts were not shared with other copies'))
      .finally(() => (sharing = undefined));
  }, SHARE_EVERY_MS).unref();
  app.addHook('onClose', async () => {
    clearInterval(timer);
    await sharing;
  });
}
