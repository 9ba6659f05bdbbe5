import { form, post, says } from '../builders.ts';
import { shop } from '../shop-api.ts';

const calling = (call) => ({ calls: { it: call } });

export default {
  rule: 'call-settings',
  about:
    "A GET has a `body`, a write has `retry` or `poll`, a form's body is not an object, a header's name is not valid, or an operation takes neither JSON nor a form. A call that fetches a token, a challenge or remote text must be a read. A token's call has no `token`, `into` or `onError`, and nothing can read its result.",
  shown: ['a POST that is retried', 'a POST that only reads'],
  passing: {
    'a POST that only reads': {
      calls: { search: { method: 'POST', url: '/search', read: true, retry: { times: 3 } } },
    },
    'retry on a POST that only reads': calling(post(1, { read: true, retry: { times: 1 } })),
    'a form of all answers': calling(post('{{answers}}', { encoding: 'form' })),
    'a write with a token': { calls: { token: post(1, { read: true }), it: post(1, { token: 'token' }) } },
  },
  failing: {
    'a POST that is retried': [
      { calls: { search: { method: 'POST', url: '/search', '▷retry': { times: 3 } } } },
      'never retried',
    ],
    'a GET with a body': [calling({ url: '/', '▷body': {} }), 'has no body'],
    'retry on a write': [calling(post(1, { '▷retry': {} })), 'never retried'],
    'a form that is a list': [
      calling({ method: 'POST', url: '/', encoding: 'form', '▷body': [1] }),
      'must be an object',
    ],
    'a header with a space in its name': [calling({ url: '/', headers: { '▷X Id': '1' } }), 'name of a header'],
    'an operation that takes a file': [shop({ operation: 'addPhoto', '▷body': 'x' }), 'neither JSON nor a form'],
    'poll on a write': [
      calling(post(1, { '▷poll': { while: 'reply == null', times: 2, everyMs: 1 } })),
      'never asked again',
    ],
    'a token from a write': [{ calls: { token: post(1), it: post(1, { token: '▷token' }) } }, 'is a write'],
    'a token that is stored, and needs itself': [
      { vars: { t: { default: null } }, calls: { token: { url: '/', '▷into': 'vars.t', '▷token': 'token' } } },
      'never stored',
      'cannot need one',
    ],
    'reading a token': [
      form([says('{{▶results.token}}')], { calls: { token: { url: '/' }, it: post(1, { token: 'token' }) } }),
      'always null',
    ],
    'remote text from a write': [{ calls: { words: post(1) }, text: { call: '▷words' } }, 'Remote text'],
    'a challenge from a write': [
      form([{ type: 'botCheck', name: 'proof', call: '▷it' }], calling(post(1))),
      'A challenge',
    ],
  },
};
