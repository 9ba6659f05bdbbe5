import { randomUUID } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import type { Context } from '../context.ts';
import type { Implement } from '../contract/bind.ts';
import type { Done, LogEvent } from '../contract/visits.generated.ts';
import { withinAllowance } from '../visits/allowance.ts';
import { SUCCESS, tooManyRequests } from '../visits/outcomes.ts';
import { DAY, MINUTE, timeAfter } from '../visits/time.ts';
import { scrub } from './scrub.ts';

const KEPT_FOR = 30 * DAY;
const ALLOWANCES = {
  event: { name: 'logged-events', uses: 600, period: MINUTE },
  error: { name: 'logged-errors', uses: 60, period: MINUTE },
};

export function logRoutes(implement: Implement, { db, now }: Context): void {
  function keep(kind: keyof typeof ALLOWANCES, request: FastifyRequest<{ Body: LogEvent }>): Promise<Done> {
    return db.transaction().execute(async (transaction) => {
      if (!(await withinAllowance(transaction, ALLOWANCES[kind], request.ip, now()))) throw tooManyRequests();
      const fields = JSON.stringify(request.body, (_key, value: unknown) =>
        typeof value === 'string' ? scrub(value) : value,
      );
      await transaction.deleteFrom('browser_logs').where('received_at', '<', timeAfter(now(), -KEPT_FOR)).execute();
      await transaction
        .insertInto('browser_logs')
        .values({ id: randomUUID(), kind, fields, received_at: now().toISOString() })
        .execute();
      return SUCCESS;
    });
  }

  implement('logEvent', (request) => keep('event', request));
  implement('logError', (request) => keep('error', request));
}
