/** What a browser reports of a request that meets a server as it stops, or after. */
const UNREACHED = /^Failed to load resource: (net::ERR_(CONNECTION_\w+|EMPTY_RESPONSE)|.* status of 503)/;

const stopped = new Set<string>();

/** Call it before stopping a server: an open page may ask it for an icon, or report to it, at any moment. */
export const noteOutage = (url: string): void => void stopped.add(new URL(url).origin);

export const forgetOutages = (): void => stopped.clear();

/** Whether a console error says only that a server was away which this test itself had stopped. */
export const isOfOutage = (text: string, url: string): boolean =>
  UNREACHED.test(text) && URL.canParse(url) && stopped.has(new URL(url).origin);
