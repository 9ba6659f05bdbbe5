import { print } from '../../expression/evaluate/index.ts';
import { isList, isObject, type Json } from '../../expression/json.ts';
import type { Url } from '../program/actions.ts';
import type { Scope } from './places.ts';
import { type Extras, valueOf } from './reading.ts';
import type { World } from './world.ts';

/** Stands for the site's own origin while a relative URL is parsed. Nothing is ever sent to it. */
export const OWN_ORIGIN = 'https://journey.invalid';

export function parseUrl(text: string, base?: string): URL | undefined {
  try {
    return new URL(text, base);
  } catch {
    return undefined;
  }
}

/** `encodeURIComponent` throws on half of a surrogate pair. */
export function percentEncode(text: string): string {
  return encodeURIComponent(text.replace(/\p{Surrogate}/gu, '\uFFFD'));
}

/** The hosts that `config` names, whole or in a URL. */
export function hostsIn(config: Json): string[] {
  if (isList(config)) return config.flatMap(hostsIn);
  if (isObject(config)) return Object.values(config).flatMap(hostsIn);
  if (typeof config !== 'string') return [];
  if (/^[\w-]+(\.[\w-]+)+$/.test(config)) return [config.toLowerCase()];
  const host = /^(https?:)?\/\//i.test(config) && parseUrl(config, OWN_ORIGIN)?.hostname;
  return host ? [host] : [];
}

function isAllowed(world: World, text: string, use: 'fetch' | 'follow'): boolean {
  // Alone first: "https:host" is relative to an https page, yet absolute from an http one.
  const absolute = parseUrl(text);
  const url = absolute ?? parseUrl(text, OWN_ORIGIN);
  if (!url || text.trim() === '') return false;
  if (url.protocol === 'mailto:' || url.protocol === 'tel:') return use === 'follow';
  if (url.protocol !== 'https:' && url.protocol !== 'http:') return false;
  if (!absolute && url.origin === OWN_ORIGIN) return true;
  return world.hosts.some((host) =>
    host.startsWith('*.') ? url.hostname.endsWith(host.slice(1)) : url.hostname === host,
  );
}

/** The URL with its holes filled, or `null` if data has made it lead somewhere that the journey does not allow. */
export function urlOf(world: World, url: Url, use: 'fetch' | 'follow', scope: Scope, extras?: Extras): string | null {
  let text = '';
  for (const part of url) {
    if (typeof part === 'string') {
      text += part;
      continue;
    }
    const value = print(valueOf(world, part.value, scope, extras));
    text += part.raw ? value : percentEncode(value);
    // No encoding keeps "." or ".." from moving along the path.
    if (!part.raw && value !== '' && /^([^?#]*\/)?\.\.?$/.test(text)) return null;
  }
  return isAllowed(world, text, use) ? text : null;
}
