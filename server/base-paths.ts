import type { FastifyRequest } from 'fastify';

/** Each is `/a/b` with no final slash, or empty for the root. */
export type BasePaths = readonly [string, ...string[]];

export const ROOT_ONLY: BasePaths = [''];

const SEGMENT = /^[\w~-][\w.~-]*$/;
const RESERVED = /^(api|assets)$/i;

/** Reads base paths as an operator wrote them. `source` names where, for the message. */
export function readBasePaths(written: readonly string[], source: string): BasePaths {
  const [first = '', ...others] = new Set(written.map((path) => readBasePath(path.trim(), source)));
  return [first, ...others];
}

function readBasePath(path: string, source: string): string {
  if (path === '/') return '';
  const segments = path.replace(/^\/|\/$/g, '').split('/');
  if (!segments.every((segment) => SEGMENT.test(segment))) {
    throw new Error(
      `${source} must be a path such as /shop/order, with letters, digits, "-", "_", "." or "~" between its slashes, not "${path}".`,
    );
  }
  const reserved = segments.find((segment) => RESERVED.test(segment));
  if (reserved) throw new Error(`${source} cannot hold "${reserved}", a name that the server uses, as "${path}" does.`);
  return `/${segments.join('/')}`;
}

/** The longest base that a URL is under, in any letter case. */
function baseOfUrl(bases: BasePaths, url: string): string | undefined {
  const path = `${url.replace(/\?.*/s, '')}/`.toLowerCase();
  return bases.filter((base) => path.startsWith(`${base.toLowerCase()}/`)).sort((a, b) => b.length - a.length)[0];
}

/** The URL as the routes see it, which is the same under every base. */
export function withoutBase(bases: BasePaths, url: string): string {
  const base = baseOfUrl(bases, url);
  if (!base) return url;
  const rest = url.slice(base.length);
  return rest.startsWith('/') ? rest : `/${rest}`;
}

/** The base that a request came in under, as the operator spelt it. */
export function baseOf(bases: BasePaths, request: FastifyRequest): string | undefined {
  return baseOfUrl(bases, request.originalUrl);
}
