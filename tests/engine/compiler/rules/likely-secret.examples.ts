import { form, says } from '../builders.ts';

// Made-up values, put together here so that no scanner takes this file for a leak.
const made = (start, length = 24) => start + 'a1B2'.repeat(10).slice(0, length);
const calling = (call) => ({ calls: { it: { url: '/', ...call } } });

export default {
  rule: 'likely-secret',
  about:
    'The whole journey, `config` included, is sent to the browser. Lint knows the shapes of common keys and tokens, and names such as `apiKey`, `token` and `password` in settings, headers, queries, bodies and addresses. It does not print the secret.',
  notes:
    'Call your own [backend](../server.md), and let that add the secret. A secret that has been published must be replaced.',
  shown: ['a key in a setting', 'a key that is meant to be public'],
  passing: {
    'a key that is meant to be public': { config: { publicMapsApiKey: 'maps-1234' } },
    'a token from a reply': calling({
      headers: { Authorization: 'Bearer {{results.it.token}}' },
      url: '/a?token={{visit.id}}',
    }),
    'settings about secrets': {
      config: {
        tokenUrl: '/auth/token',
        forgotPassword: '/forgot',
        passwordHint: 'letters',
        password: 'Enter your password',
      },
    },
    placeholders: { config: { apiKey: '', token: 'YOUR_TOKEN', stripe: { apiKey: made('pk_' + 'test_') } } },
    'addresses with a port or a user': form([
      says('https://example.com:8080/a@b and [us](mailto:a@example.com?subject=token)'),
    ]),
  },
  failing: {
    'a key in a setting': [{ config: { crmApiKey: '▷crm-1234' } }, 'an API key'],
    'a password deep in a setting': [{ config: { crm: [{ password: '▷hunter22' }] } }, 'a password'],
    'a bearer token': [calling({ headers: { Authorization: `Bearer ▶${made('')}` } }), 'an access token'],
    'basic authorization': [calling({ headers: { Authorization: `▷Basic ${made('')}` } }), 'an access token'],
    'a key in a header': [calling({ headers: { 'X-API-Key': `▷${made('')}` } }), 'an API key'],
    'a key in an address': [calling({ url: `/a?b=1&api_key=▶${made('')}` }), 'an API key'],
    'a password in an address': [calling({ url: 'https://me:▶hunter22@example.com' }), 'a password'],
    'a known shape, whatever its name': [{ config: { publicThing: `▷${made('sk_' + 'live_')}` } }, 'an API key'],
    'a private key': [{ config: { a: `▷-----BEGIN RSA ${'PRIVATE'} KEY-----` } }, 'a private key'],
  },
};
