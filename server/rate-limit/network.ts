import ipaddr from 'ipaddr.js';

const LONGEST = 64;

/** Who a limit takes an address for: itself for IPv4, and its /64 for IPv6, where one line has all of that. */
export function networkOf(address = ''): string {
  // Some proxies add the port.
  const bare = address.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
  if (!ipaddr.isValid(bare)) return bare.slice(0, LONGEST);
  const parsed = ipaddr.process(bare);
  if (!(parsed instanceof ipaddr.IPv6)) return parsed.toString();
  return `${new ipaddr.IPv6([...parsed.parts.slice(0, 4), 0, 0, 0, 0]).toString()}/64`;
}
