import type { Program } from '../../engine/runtime/index.ts';
import { isField, outlineOf } from '../../engine/runtime/program/outline.ts';
import {
  funnelField,
  leftBy,
  MOST_FUNNEL_EVENTS,
  type FunnelBatch,
  type FunnelEvent,
} from '../../engine/runtime/service/funnel.ts';
import type { Service } from '../service.ts';
import { addCounts, FUNNEL_MIGRATIONS, hasCounts, type Count } from './counts.ts';
import { spanOf } from './durations.ts';

const MOST_BYTES = 64 * 1024;
const OLDEST_SECONDS = 30 * 24 * 60 * 60;

const TEXT = { type: 'string' };
const EVENT = {
  type: 'object',
  required: ['type', 'screen'],
  properties: {
    type: TEXT,
    screen: TEXT,
    to: TEXT,
    field: TEXT,
    count: { enum: [1, -1] },
    seconds: { type: 'number', minimum: 0 },
  },
};
const BATCH = {
  type: 'object',
  required: ['version', 'ageSeconds', 'events'],
  properties: {
    version: { type: 'integer', minimum: 0, maximum: Number.MAX_SAFE_INTEGER },
    ageSeconds: { type: 'number', minimum: 0 },
    events: { type: 'array', maxItems: MOST_FUNNEL_EVENTS, items: EVENT },
  },
};

export const funnel: Service = async (app, { journey: { program }, db, migrate, now }) => {
  await migrate('funnel', FUNNEL_MIGRATIONS);
  const countOf = countsFor(program);

  app.post<{ Body: FunnelBatch }>(
    '/funnel',
    { bodyLimit: MOST_BYTES, schema: { body: BATCH } },
    async ({ body }, reply) => {
      const { version, ageSeconds, events } = body;
      // Another version is an open page's or another copy's. One that was never served would only add rows.
      const isServed = version === program.version || (await hasCounts(db, program.id, version));
      if (isServed && ageSeconds <= OLDEST_SECONDS) {
        const day = new Date(now().getTime() - ageSeconds * 1000).toISOString().slice(0, 10);
        await addCounts(
          db,
          { journey: program.id, day, version },
          events.flatMap((event) => countOf(event) ?? []),
        );
      }
      return reply.code(204).send();
    },
  );
};

/** Only names from the program are ever stored. An event with any other gives nothing, as it may be another version's. */
function countsFor(program: Program): (event: FunnelEvent) => Count | undefined {
  const { screens, blocks } = outlineOf(program);
  const fields = new Set(
    [...blocks.values()]
      .filter(({ block }) => isField(block))
      .map(({ block, step }) => JSON.stringify([step.screen.id, funnelField(block.id)])),
  );

  return (event) => {
    const { type, screen } = event;
    const counted = (detail = '', count = 1): Count => ({ type, screen, detail, count });
    if (event.type === 'error' || event.type === 'erred') {
      return fields.has(JSON.stringify([screen, event.field])) ? counted(event.field) : undefined;
    }
    const routes = screens.get(screen)?.screen.next;
    if (!routes) return undefined;
    switch (event.type) {
      case 'started':
      case 'reached':
      case 'completed':
      case 'view':
        return counted();
      case 'stopped':
      case 'ended':
        return counted('', event.count);
      case 'moved': {
        const isWayOut = routes.some((route, row) => 'leave' in route && leftBy(row) === event.to);
        return isWayOut || screens.has(event.to) ? counted(event.to) : undefined;
      }
      case 'time':
        return Number.isFinite(event.seconds) ? counted(String(spanOf(event.seconds))) : undefined;
      default:
        return undefined;
    }
  };
}
