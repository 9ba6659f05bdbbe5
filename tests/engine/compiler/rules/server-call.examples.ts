import { form, text } from '../builders.ts';

const calling = (call, rest = {}) =>
  form(
    [text('city')],
    { config: { api: 'https://api.example.com' }, calls: { find: call, ...rest } },
    { submit: [{ call: 'find' }] },
  );
const viaServer = { secret: 'WEATHER' };

export default {
  rule: 'server-call',
  about:
    'The server sends such a call, with its key, wherever the address leads. So no answer may fill any of the address before its first slash.',
  shown: ['an answer in the host', 'an answer in the path'],
  passing: {
    'an answer in the path': calling({ url: 'https://api.example.com/{{answers.city}}', viaServer }),
    'a host from config': calling({ url: '{{config.api}}/{{answers.city}}', viaServer: true }),
    'turned off': calling({ url: '/own', viaServer: false }),
  },
  failing: {
    'an answer in the host': [
      calling({ '▷url': 'https://{{answers.city}}.example.com/', viaServer }),
      'host must be fixed',
    ],
    'an answer as the address': [calling({ '▷url': '{{answers.city}}', viaServer }), 'host must be fixed'],
    'an answer straight after the host': [
      calling({ '▷url': '{{config.api}}{{answers.city}}', viaServer }),
      'after a slash',
    ],
    'an answer that picks the host': [
      calling({ '▷url': "{{answers.city == 'x' ? config.api : 'https://b.example.com'}}/a", viaServer }),
      'host must be fixed',
    ],
    'no host': [calling({ '▷url': '/own', viaServer }), 'Begin it with "https://"'],
    'a token': [
      calling({ url: '{{config.api}}', '▷token': 'signIn', viaServer }, { signIn: { url: '/token' } }),
      'a "secret" instead',
    ],
  },
};
