import { existsSync } from 'node:fs';
import { isIPv6, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { FastifyInstance } from 'fastify';
import { mountApi, servicesOf } from './api.ts';
import { createApp } from './app.ts';
import type { Backend } from './backend.ts';
import { ROOT_ONLY } from './base-paths.ts';
import { errorCode, errorMessage } from './error-details.ts';
import { addProbes } from './health.ts';
import { createLog } from './log.ts';
import { limitRequests } from './rate-limit/limit-requests.ts';
import { readSettings, refuseFaults } from './settings.ts';
import { prepareShutdown } from './shutdown.ts';
import { site } from './site.ts';
import { openTools, type ToolOptions } from './tools/open-tools.ts';

/** Nothing is created in `dataDir` unless there is a backend, or the journey needs one of the server's services. */
export interface ServerOptions extends ToolOptions {
  /** A built site. Without one, only the API is served. */
  siteDir?: string;
  /** 0 picks a free one. */
  port: number;
  /** 127.0.0.1 by default. */
  host?: string;
  backend?: Backend;
  /** For real visitors: the funnel, the rate limit and the log of requests are on unless a setting says otherwise. */
  isDeployed?: boolean;
}

export interface RunningServer {
  /** The origin, with no trailing slash. */
  url: string;
  close(): Promise<void>;
}

const LOOPBACK = '127.0.0.1';

/** Rejects, leaving nothing open, with an error whose message gives the cause and the fix. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { app, close } = await prepareServer(options);
  try {
    return { url: await listen(app, options), close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** A server that is ready but has no port, for a host that hands requests to `app.routing`. */
export async function prepareServer(
  options: Omit<ServerOptions, 'port' | 'host'>,
): Promise<{ app: FastifyInstance; close: () => Promise<void> }> {
  const { siteDir, journey, backend, bases = ROOT_ONLY } = options;
  if (siteDir !== undefined && !existsSync(join(siteDir, 'index.html'))) {
    throw new Error(`The site folder ${siteDir} has no index.html. Build the journey into it first.`);
  }
  const { settings, faults } = readSettings(options.env ?? {}, options.isDeployed ?? false);
  refuseFaults(faults);
  const { log = createLog(undefined, settings.logLevel) } = options;
  const services = journey ? servicesOf(journey.program, settings) : [];
  const app = createApp(bases, settings, log);
  const { isStopping, close } = prepareShutdown(app, settings);
  try {
    const opened = backend || services.length > 0 ? await openTools({ ...options, log }) : undefined;
    if (opened) app.addHook('onClose', opened.close);
    if (settings.rateLimit > 0) await limitRequests(app, settings.rateLimit, opened?.services);
    addProbes(app, { isStopping, ping: opened?.ping });
    if (siteDir !== undefined) await app.register(site, { siteDir, bases, funnel: settings.funnel && !!journey });
    if (opened) await mountApi(app, opened, { services, backend });
    await app.ready();
    opened?.start();
    return { app, close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function listen(app: FastifyInstance, { port, host = LOOPBACK }: ServerOptions): Promise<string> {
  try {
    await app.listen({ host, port });
  } catch (cause) {
    throw new Error(whyNotListening(cause, host, port), { cause });
  }
  // "Every address" is not one that a browser can open.
  const name = host === '0.0.0.0' || host === '::' ? LOOPBACK : isIPv6(host) ? `[${host}]` : host;
  return `http://${name}:${(app.server.address() as AddressInfo).port}`;
}

function whyNotListening(error: unknown, host: string, port: number): string {
  const code = errorCode(error);
  if (code === 'EADDRINUSE') {
    return `Port ${port} is already in use. Stop the program that is using it, or choose another with --port.`;
  }
  if (['EADDRNOTAVAIL', 'EAFNOSUPPORT', 'EINVAL', 'ENOTFOUND', 'EAI_AGAIN'].includes(code)) {
    return `"${host}" is not an address of this machine (${code}). Give --host one that is, or 0.0.0.0 for all of them.`;
  }
  return `Port ${port} cannot be used (${errorMessage(error)}). Choose one from 1024 to 65535 with --port.`;
}
