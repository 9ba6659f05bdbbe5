import type { FastifyRequest } from 'fastify';
import type { BackendTools } from '../backend.ts';
import { baseOf, type BasePaths } from '../base-paths.ts';

/** A `publicUrl` with a path is the whole answer. One without stands for the origin alone. */
export function createSiteUrl(publicUrl: string | undefined, bases: BasePaths): BackendTools['siteUrl'] {
  const url = publicUrl === undefined ? undefined : readPublicUrl(publicUrl);
  return (request) => {
    if (url && url.pathname !== '/') return url.origin + url.pathname.replace(/\/*$/, '/');
    return `${url?.origin ?? ownOrigin(request)}${baseOf(bases, request) ?? bases[0]}/`;
  };
}

export function readPublicUrl(written: string): URL {
  const url = URL.canParse(written) ? new URL(written) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === url.origin + url.pathname) return url;
  throw new Error(
    'The PUBLIC_URL setting must be an address such as https://shop.example.com, with no password, query or fragment.',
  );
}

// The Host header is the caller's to write, so it only chooses between two names for this machine.
function ownOrigin({ hostname, socket }: FastifyRequest): string {
  return `http://${hostname === 'localhost' ? 'localhost' : '127.0.0.1'}:${socket.localPort ?? 80}`;
}
