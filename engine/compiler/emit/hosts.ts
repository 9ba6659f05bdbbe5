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
  const waiting = [written];
  while (waiting.length > 0) {
    const value = waiting.pop();
    if (typeof value === 'object' && value !== null) {
      for (const item of Object.values(value)) waiting.push(item);
    } else if (typeof value === 'string' && value.includes('//')) {
      // A written "*" must not become a wildcard.
      for (const host of (value.match(ADDRESS) ?? []).flatMap(hostOf)) if (!host.includes('*')) hosts.add(host);
    }
  }
  return [...hosts].sort();
}
