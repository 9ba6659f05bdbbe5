import type { FastifyRequest } from 'fastify';
import { SERVICE_PATH } from '../engine/runtime/service/wire.ts';

export const API = '/api';
export const SERVICES = `/${SERVICE_PATH}`;
export const HEALTH = `${SERVICES}/health`;
export const READY = `${SERVICES}/ready`;
export const UPLOADS = `${SERVICES}/uploads`;
export const FUNNEL = `${SERVICES}/funnel`;

/** The route is asked as well as the URL, which can spell the same path with percent signs. */
export function isUnder(prefix: string, { routeOptions, url }: FastifyRequest): boolean {
  return [routeOptions.url, url].some((path) => `${path?.replace(/\?.*/s, '') ?? ''}/`.startsWith(`${prefix}/`));
}

export const isProbe = ({ routeOptions: { url } }: FastifyRequest): boolean => url === HEALTH || url === READY;
