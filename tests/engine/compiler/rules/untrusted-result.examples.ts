import { inARow, lookup, says, text } from '../builders.ts';

const url = 'https://api.example.com/check';
const query = { id: '{{answers.id}}' };

const storing = (blocks, check = {}, rest = {}, more = []) =>
  inARow(
    {
      ask: { blocks: [text('id')], submit: [{ call: 'check' }, ...more] },
      send: { blocks, submit: [{ store: true }] },
    },
    { calls: { check: { url, query, ...check } }, ...rest },
  );

export default {
  rule: 'untrusted-result',
  about:
    'Before it stores anything, the server works out which questions were asked and which options were on offer. A result that the browser fetched by itself could be made up. One that came through the server is signed.',
  shown: ['a question that a result shows', 'a signed result'],
  passing: {
    'a signed result': storing([text('proof', { when: 'results.check.risky' })], { viaServer: true }),
    'a result that only words the page': storing([says('Hello', { when: 'results.check.known' })]),
    'a journey that stores nothing': inARow(
      { ask: { submit: [{ call: 'check' }] }, send: [text('proof', { when: 'results.check.risky' })] },
      { calls: { check: { url } } },
    ),
    'a signed search': storing([lookup('town', 'check')], { viaServer: true, query: { q: '{{query}}' } }),
  },
  failing: {
    'a question that a result shows': [storing([text('proof', { when: '▶results.check.risky' })]), '"viaServer": true'],
    'through a value': [
      storing([text('proof', { when: 'values.risky' })], {}, { values: { risky: '{{▶results.check.risky == true}}' } }),
      'could make up',
    ],
    'a stay': [storing([], {}, {}, [{ stay: 'No', when: '▶results.check.risky' }]), 'could make up'],
    'a variable that holds a signed result': [
      storing(
        [text('proof', { when: '▶vars.check.risky' })],
        { viaServer: true, into: 'vars.check' },
        { vars: { check: { default: null } } },
      ),
      'a variable is never signed',
    ],
    'a signed result of a variable': [
      storing(
        [text('proof', { when: '▶results.check.risky' })],
        { viaServer: true, query: { id: '{{vars.id}}' } },
        { vars: { id: { default: '' } } },
      ),
      'reads vars.id',
    ],
    "a lookup's search": [storing([lookup('town', 'check', { call: '▷check' })]), 'was on offer'],
  },
};
