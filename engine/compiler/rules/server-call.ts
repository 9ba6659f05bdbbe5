import type { Expr } from '../../expression/ast.ts';
import { walk } from '../../expression/index.ts';
import type { Url } from '../../runtime/program/actions.ts';
import type { Rule } from './rule.ts';

function readsOnlyConfig(expr: Expr): boolean {
  let isFixed = true;
  walk(expr, (inner) => (isFixed &&= inner.op !== 'local' && (inner.op !== 'read' || inner.from === 'config')));
  return isFixed;
}

/** Whether the scheme, host and port are the journey's to say, whatever fills the holes. */
function hasFixedOrigin(url: Url): boolean {
  let start = '';
  for (const part of url) {
    if (typeof part === 'string') start += part;
    else if (readsOnlyConfig(part.value)) start += part.raw ? 'https://setting' : 'setting';
    else return /^https?:\/\/[^/?#]+[/?]/i.test(start);
  }
  return /^https?:\/\/./i.test(start);
}

export const serverCall: Rule = {
  id: 'server-call',
  description:
    'A call through the server has an address that the browser could choose, or a setting that it cannot have.',
  severity: 'error',
  check({ serverCalls, requests, gaps }, report) {
    const sources = new Map(requests.map(({ call }) => [call.id, call.source]));
    for (const { call, path } of serverCalls) {
      if (!call.relay || gaps.touches(path)) continue;
      const source = sources.get(call.id) ?? {};
      const at = (key: string): Parameters<typeof report>[0] => ({ path: [...path, key], within: { key: true } });
      const subject = `Call "${call.name}" goes through the server`;
      if (call.url.length > 0 && !hasFixedOrigin(call.url)) {
        const fix =
          'Begin it with "https://" and a host, or with a value of config, and put any other hole after a slash.';
        report(at('url' in source ? 'url' : 'operation'), `${subject}, so its host must be fixed. ${fix}`);
      }
      if (call.encryption)
        report(at('encryptWith'), `${subject}, which fills in the body itself. Remove "encryptWith".`);
      if ('token' in source && source.token !== false)
        report(at('token'), `${subject}, which sends no token of the browser's. Give "viaServer" a "secret" instead.`);
    }
  },
};
