import type { IncomingMessage } from 'node:http';

const OWN_NAMES = ['127.0.0.1', 'localhost'];

/**
 * Whether a request comes from the workbench's own pages. A name that has been pointed at this machine fails on
 * `Host`; another site, or another port of this one, fails on `Origin` or on what the browser says of the sender.
 */
export function isFromOwnOrigin({ headers, method, socket }: IncomingMessage): boolean {
  const { host, origin, 'sec-fetch-site': sender = 'none' } = headers;
  if (!OWN_NAMES.some((name) => host === new URL(`http://${name}:${socket.localPort ?? 0}`).host)) return false;
  if (origin !== undefined && origin !== `http://${host ?? ''}`) return false;
  // A link from elsewhere may open the page in a tab of its own, which tells the sender nothing.
  const isLink = method === 'GET' && headers['sec-fetch-dest'] === 'document';
  return sender === 'same-origin' || sender === 'none' || isLink;
}
