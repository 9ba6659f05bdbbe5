export default {
  rule: 'duplicate-path',
  about: 'Case and a trailing slash make no difference.',
  shown: ['the path that another screen has by default', 'a path of its own'],
  passing: {
    'a path of its own': { screens: { order: { path: '/order', next: 'pay' }, pay: {} } },
    'the root for another screen, once the start has a path': {
      screens: { a: { path: '/a', next: 'b' }, b: { path: '/' } },
    },
    'a start table': { start: [{ when: 'visit.query.a != null', go: 'a' }, { go: 'b' }], screens: { a: {}, b: {} } },
    'aliases of their own': { screens: { a: { aliases: ['/home', '/*'], next: 'b' }, b: { aliases: ['/old'] } } },
  },
  failing: {
    'the path that another screen has by default': [
      { screens: { order: { path: '▷/Pay/', next: 'pay' }, pay: {} } },
      'both have the path',
    ],
    "another screen's default": [
      { screens: { a: { path: '▷/b', next: 'b' }, b: {} } },
      'Screens "b" and "a" both have the path "/b"',
    ],
    'the root': [{ screens: { a: { next: 'b' }, b: { path: '▷/' } } }, 'the path "/"'],
    'case and a trailing slash': [
      { screens: { a: { path: '/pay', next: 'b' }, b: { path: '▷/Pay/' } } },
      'make no difference',
    ],
    'ids that differ only in case': [
      { screens: { a: { next: 'pay' }, pay: { next: 'Pay' }, '▷Pay': {} } },
      '"pay" and "Pay"',
    ],
    'an alias that is a path': [
      { screens: { a: { aliases: ['▷/B/'], next: 'b' }, b: {} } },
      'already leads to screen "b"',
    ],
    'one alias twice': [{ screens: { a: { aliases: ['/*'], next: 'b' }, b: { aliases: ['▷/*'] } } }, 'screen "a"'],
  },
};
