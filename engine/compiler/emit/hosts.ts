import { isList, isObject } from '../../expression/json.ts';

const ADDRESS = /(?:https?:|^)\/\/[^\s/?#"'<>\\]+/gi;

function hostOf(address: string): string[] {
  const url = address.replace(/^\/\//, 'https://').replace(/[.,;:!)\]]+$/, (end) => (end.startsWith(']') ? ']' : ''));
  return URL.canParse(url) ? [new URL(url).hostname] : [];
}

/** `allowed`, and the hosts of the addresses in any text of `written`, as a browser would spell them. */
export function hostsOf(allowed: readonly string[], written: unknown): string[] {
  const hosts = new Set(
    allowed.flatMap((host) =>
      hostOf(`//${host.replace(/^\*\./, '')}`).map((name) => (host.startsWith('*.') ? `*.${name}` : name)),
    ),
  );
  const texts = new Set<string>();
  const waiting = [written];
  while (waiting.length > 0) {
    const value = waiting.pop();
    if (isList(value)) {
      for (const item of value) waiting.push(item);
    } else if (isObject(value)) {
      for (const key in value) waiting.push(value[key]);
    } else if (typeof value === 'string' && value.includes('//')) {
      texts.add(value);
    }
  }
  // A written "*" must not become a wildcard.
  for (const text of texts)
    for (const host of (text.match(ADDRESS) ?? []).flatMap(hostOf)) if (!host.includes('*')) hosts.add(host);
  return [...hosts].sort();
}
