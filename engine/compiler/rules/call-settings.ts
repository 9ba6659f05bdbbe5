import type { Rule } from './rule.ts';

const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;

const NOT_ON_A_TOKEN = {
  token: 'and so cannot need one',
  into: 'which is never stored',
  onError: 'whose failure is that of the call that needs it',
};

export const callSettings: Rule = {
  id: 'call-settings',
  description: 'The settings of a call do not go together, so that it could not be sent as written.',
  severity: 'error',
  check({ requests, reads, gaps }, report) {
    for (const { target, at, text } of reads) {
      const message = `${text} is always null: a token is sent with the calls that need it, and nothing else can read it.`;
      if (target.kind === 'result' && target.call.isToken) report(at, message);
    }
    for (const { call, method, encoding, operation, body } of requests) {
      const { source, path, name } = call;
      if ('device' in source || gaps.touches(path) || ('operation' in source && !operation)) continue;
      const at = (...keys: string[]) => ({ path: [...path, ...keys], within: { key: true as const } });
      if (body && (method === 'GET' || method === 'HEAD')) {
        report(
          at('body'),
          `Call "${name}" is a ${method}, which has no body. Use "query"${operation ? '' : ', or another "method"'}.`,
        );
      } else if (body && operation?.body && !operation.body.encoding) {
        report(
          at('body'),
          `Operation "${operation.id}" takes neither JSON nor a form, and a call can send nothing else.`,
        );
      } else if (body && encoding === 'form' && !['object', 'any', 'null'].includes(body.type.kind)) {
        report(at('body'), `Call "${name}" sends a form, so its body must be an object of names and values.`);
      }
      if (source.retry && method !== 'GET' && !source.read) {
        const fix = 'Remove "retry", or add "read": true if the call changes nothing.';
        report(at('retry'), `Call "${name}" is a write, which is never retried by itself. ${fix}`);
      }
      if (source.poll && method !== 'GET' && !source.read) {
        const fix = 'Remove "poll", or add "read": true if the call changes nothing.';
        report(at('poll'), `Call "${name}" is a write, which is never asked again by itself. ${fix}`);
      }
      for (const [key, cause] of call.isToken ? Object.entries(NOT_ON_A_TOKEN) : []) {
        if (key in source && (key !== 'token' || source.token !== false))
          report(at(key), `Call "${name}" fetches a token, ${cause}. Remove "${key}".`);
      }
      for (const header of Object.keys(source.headers ?? {}).filter((each) => !HEADER_NAME.test(each))) {
        report(at('headers', header), `"${header}" cannot be the name of a header. Use letters, digits and "-".`);
      }
    }
  },
};
