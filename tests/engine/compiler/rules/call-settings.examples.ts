import { post } from '../builders.ts';
import { shop } from '../shop-api.ts';

const calling = (call) => ({ calls: { it: call } });

export default {
  rule: 'call-settings',
  about:
    "A GET has a `body`, a write has `retry`, a form's body is not an object, a header's name is not valid, or an operation takes neither JSON nor a form.",
  shown: ['a POST that is retried', 'a POST that only reads'],
  passing: {
    'a POST that only reads': {
      calls: { search: { method: 'POST', url: '/search', read: true, retry: { times: 3 } } },
    },
    'retry on a POST that only reads': calling(post(1, { read: true, retry: { times: 1 } })),
    'a form of all answers': calling(post('{{answers}}', { encoding: 'form' })),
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
  },
};
