import ipaddr from 'ipaddr.js';
import { LOG_LEVELS, type LogLevel } from './log.ts';
import { toolSettingFaults } from './tools/setting-faults.ts';

export type Env = Readonly<Record<string, string | undefined>>;

export interface Settings {
  /** How many there are, or their addresses and ranges. */
  proxies: number | string[];
  /** API requests a minute from one visitor's address. 0 for no limit. */
  rateLimit: number;
  allowedOrigins: string[];
  frameAncestors: string[];
  isHttps: boolean;
  funnel: boolean;
  logLevel: LogLevel;
  requestTimeoutMs: number;
  shutdownDelayMs: number;
  shutdownGraceMs: number;
}

type Defaults = Pick<Settings, 'rateLimit' | 'funnel' | 'logLevel' | 'shutdownGraceMs'>;

const DEPLOYED: Defaults = { rateLimit: 1200, funnel: true, logLevel: 'info', shutdownGraceMs: 25_000 };
const LOCAL: Defaults = { rateLimit: 0, funnel: false, logLevel: 'warn', shutdownGraceMs: 5000 };

const OFF = /^(off|false|no|0)$/i;
const ON = /^(on|true|yes|1)$/i;
const NAMED_RANGES = ['loopback', 'linklocal', 'uniquelocal'];
const MOST_SECONDS = 3600;

/** The server's own settings. One that cannot be read is named in `faults`, and has its default. */
export function readSettings(env: Env, isDeployed: boolean): { settings: Settings; faults: string[] } {
  const defaults = isDeployed ? DEPLOYED : LOCAL;
  const faults: string[] = [];

  function read<Value>(name: string, parse: (text: string) => Value | undefined, wanted: string): Value | undefined {
    const text = env[name]?.trim();
    const value = text ? parse(text) : undefined;
    if (text && value === undefined) faults.push(`${name} is ${JSON.stringify(text)}. Set it to ${wanted}.`);
    return value;
  }
  const readMs = (name: string, least: number): number | undefined =>
    read(name, (text) => millisecondsOf(text, least), `a number of seconds from ${least} to ${MOST_SECONDS}`);
  const readOrigins = (name: string): string[] =>
    read(name, originsOf, 'origins with no path, between commas, such as https://www.example.com') ?? [];

  const proxies = 'the number of proxies in front of the server, such as 1, or their addresses, such as 10.0.0.0/8';
  const settings: Settings = {
    proxies: read('PROXIES', proxiesOf, proxies) ?? 0,
    rateLimit: read('RATE_LIMIT', limitOf, 'a whole number of requests a minute, or off') ?? defaults.rateLimit,
    allowedOrigins: readOrigins('ALLOWED_ORIGINS'),
    frameAncestors: readOrigins('FRAME_ANCESTORS'),
    isHttps: /^https:/i.test(env.PUBLIC_URL?.trim() ?? ''),
    funnel: read('FUNNEL', switchOf, 'on or off') ?? defaults.funnel,
    logLevel: read('LOG_LEVEL', levelOf, `one of ${LOG_LEVELS.join(', ')}`) ?? defaults.logLevel,
    requestTimeoutMs: readMs('REQUEST_TIMEOUT_SECONDS', 0.1) ?? 20_000,
    shutdownDelayMs: readMs('SHUTDOWN_DELAY_SECONDS', 0) ?? 0,
    shutdownGraceMs: readMs('SHUTDOWN_GRACE_SECONDS', 0) ?? defaults.shutdownGraceMs,
  };
  return { settings, faults: [...faults, ...toolSettingFaults((name) => env[name]?.trim() || undefined)] };
}

/** Throws one error that names them all, if there are any. */
export function refuseFaults(faults: readonly string[]): void {
  const [first, ...others] = new Set(faults);
  if (first === undefined) return;
  if (others.length === 0) throw new Error(first);
  const listed = [first, ...others].map((fault) => `  ${fault.replaceAll('\n', '\n  ')}`);
  throw new Error(['The server cannot start until these are put right:', ...listed].join('\n'));
}

const itemsOf = (text: string): string[] => text.split(/[\s,]+/).filter((item) => item !== '');
const switchOf = (text: string): boolean | undefined => (OFF.test(text) ? false : ON.test(text) || undefined);
const levelOf = (text: string): LogLevel | undefined => LOG_LEVELS.find((level) => level === text.toLowerCase());

function limitOf(text: string): number | undefined {
  if (OFF.test(text)) return 0;
  return /^\d{1,9}$/.test(text) ? Number(text) : undefined;
}

function millisecondsOf(text: string, leastSeconds: number): number | undefined {
  const seconds = /^\d+(\.\d+)?$/.test(text) ? Number(text) : NaN;
  return seconds >= leastSeconds && seconds <= MOST_SECONDS ? Math.round(seconds * 1000) : undefined;
}

function proxiesOf(text: string): Settings['proxies'] | undefined {
  if (/^\d$/.test(text)) return Number(text);
  const items = itemsOf(text);
  return items.length > 0 && items.every(isRange) ? items : undefined;
}

function isRange(item: string): boolean {
  if (NAMED_RANGES.includes(item)) return true;
  const [, address = '', bits] = /^([^/]+)(?:\/([1-9]\d*))?$/.exec(item) ?? [];
  const size = ipaddr.IPv4.isValidFourPartDecimal(address) ? 32 : ipaddr.IPv6.isValid(address) ? 128 : 0;
  return size > 0 && Number(bits ?? size) <= size;
}

/** As a browser writes them in `Origin`. */
function originsOf(text: string): string[] | undefined {
  const origins = itemsOf(text).map((item) => {
    const url = URL.canParse(item) ? new URL(item) : undefined;
    return url && /^https?:\/\/[\w.:[\]-]+\/$/.test(url.href) ? url.origin : undefined;
  });
  return origins.every((origin) => origin !== undefined) ? origins : undefined;
}
