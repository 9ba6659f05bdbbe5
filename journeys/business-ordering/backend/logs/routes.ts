import { randomUUID } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import type { Context } from '../context.ts';
import type { Implement } from '../contract/bind.ts';
import type { Done, LogEvent } from '../contract/visits.generated.ts';
import { SUCCESS } from '../visits/outcomes.ts';
import { DAY, timeAfter } from '../visits/time.ts';
import { scrub } from './scrub.ts';

const KEPT_FOR = 30 * DAY;
const LIMITS = {
  event: { name: 'logged-events', count: 600, perMinutes: 1 },
  error: { name: 'logged-errors', count: 60, perMinutes: 1 },
};

export function logRoutes(implement: Implement, { db, tools, now }: Context): void {
  tools.every({ name: 'old browser logs', minutes: 10 }, async () => {
    await db.deleteFrom('browser_logs').where('received_at', '<', timeAfter(now(), -KEPT_FOR)).execute();
  });

  async function keep(kind: keyof typeof LIMITS, request: FastifyRequest<{ Body: LogEvent }>): Promise<Done> {
    await tools.limit(LIMITS[kind]).take(request.ip);
    const fields = JSON.stringify(request.body, (_key, value: unknown) =>
      typeof value === 'string' ? scrub(value) : value,
    );
    await db
      .insertInto('browser_logs')
      .values({ id: randomUUID(), kind, fields, received_at: now().toISOString() })
      .execute();
    return SUCCESS;
  }

  implement('logEvent', (request) => keep('event', request));
  implement('logError', (request) => keep('error', request));
}
