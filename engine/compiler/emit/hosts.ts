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
  const shared = new Set<unknown>();
  function meet(value: unknown): void {
    if (typeof value === 'object') waiting.push(value);
    else if (typeof value === 'string' && value.includes('//')) texts.add(value);
  }
  while (waiting.length > 0) {
    const value = waiting.pop();
    if (isList(value)) value.forEach(meet);
    if (!isObject(value)) continue;
    for (const key in value) {
      const inner = value[key];
      const mayBeShared = key === 'call' || key === 'actions';
      if (!mayBeShared || !shared.has(inner)) meet(inner);
      if (mayBeShared) shared.add(inner);
    }
  }
  // A written "*" must not become a wildcard.
  for (const text of texts)
    for (const host of (text.match(ADDRESS) ?? []).flatMap(hostOf)) if (!host.includes('*')) hosts.add(host);
  return [...hosts].sort();
}
