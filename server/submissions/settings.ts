import type { FastifyRequest } from 'fastify';
import { DAY_MS } from '../../engine/expression/evaluate/dates.ts';
import type { BackendTools } from '../backend.ts';
import { networkOf } from '../rate-limit/network.ts';
import type { ServiceTools } from '../service.ts';

const MAX_DAYS = 36_500;

/** A setting that counts days, in milliseconds. */
export function readDays(setting: BackendTools['setting'], name: string): number | undefined {
  const written = setting(name);
  if (written === undefined) return undefined;
  if (/^[1-9]\d*$/.test(written) && Number(written) <= MAX_DAYS) return Number(written) * DAY_MS;
  throw new Error(`The ${name} setting must be a whole number of days from 1 to ${MAX_DAYS}, not "${written}".`);
}

/** A setting that says how often in an hour one address may do something. The result rejects with 429 beyond that. */
export function hourlyLimit(
  { setting, limit, journey }: ServiceTools,
  name: string,
  byDefault: number,
): (request: FastifyRequest) => Promise<void> {
  const written = setting(name) ?? String(byDefault);
  if (!/^[1-9]\d{0,8}$/.test(written)) {
    throw new Error(`The ${name} setting must be a whole number above 0, not "${written}".`);
  }
  const { take } = limit({ name: `server ${name} ${journey.program.id}`, count: Number(written), perMinutes: 60 });
  return (request) => take(networkOf(request.ip));
}
