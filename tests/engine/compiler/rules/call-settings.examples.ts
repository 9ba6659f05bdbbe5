import { examples, post } from '../harness.ts';
import { shop } from '../shop-api.ts';

const calling = (call) => ({ calls: { it: call } });

examples('call-settings', {
  passing: {
    'retry on a POST that only reads': calling(post(1, { read: true, retry: { times: 1 } })),
    'a form of all answers': calling(post('{{answers}}', { encoding: 'form' })),
  },
  failing: {
    'a GET with a body': [calling({ url: '/', '▷body': {} }), 'has no body'],
    'retry on a write': [calling(post(1, { '▷retry': {} })), 'never retried'],
    'a form that is a list': [
      calling({ method: 'POST', url: '/', encoding: 'form', '▷body': [1] }),
      'must be an object',
    ],
    'a header with a space in its name': [calling({ url: '/', headers: { '▷X Id': '1' } }), 'name of a header'],
    'an operation that takes a file': [shop({ operation: 'addPhoto', '▷body': 'x' }), 'neither JSON nor a form'],
  },
});
