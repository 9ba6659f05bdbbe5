import { form, lookup, post, use } from '../builders.ts';

export default {
  rule: 'unused-call',
  shown: ['a call that nothing makes', 'a call in a submit'],
  passing: {
    'a call in a submit': form([], { calls: { send: post('{{answers}}') } }, { submit: [{ call: 'send' }] }),
    "a lookup's search": form([lookup('a', 'find')], { calls: { find: { url: '/' } } }),
    'the call of a part that is unused itself': { parts: { p: { blocks: [], calls: { find: { url: '/' } } } } },
    'calls that the engine makes': form([{ type: 'botCheck', name: 'proof', call: 'challenge' }], {
      calls: {
        token: { url: '/' },
        challenge: { url: '/' },
        words: { url: '/' },
        log: post('{{event}}', { token: 'token' }),
      },
      logging: { call: 'log' },
      text: { call: 'words' },
    }),
  },
  failing: {
    'a call that nothing makes': [{ calls: { '▷send': post('{{answers}}') } }, 'No screen makes the call "send"'],
    'a call that only unused actions make': [
      { calls: { '▷send': post(1) }, actions: { a: [{ call: 'send' }] } },
      '"send"',
    ],
    "a part's call, once": [
      form([use('p', 'a'), use('p', 'b')], { parts: { p: { blocks: [], calls: { '▷find': { url: '/' } } } } }),
      '"find"',
    ],
  },
};
