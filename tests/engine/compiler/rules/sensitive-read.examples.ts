import { button, examples, form, lookup, post, says, text } from '../harness.ts';

const ssn = (more = {}) => text('owner.ssn', { sensitive: true, ...more });
const beside = (block, rest = {}, screen = {}) => form([ssn(), text('owner.name'), block], rest, screen);
const calling = (call) => beside(button({ call: 'send' }), { calls: { send: call } });
const read = '▶answers.owner.ssn';
const refused = (journey) => [journey, 'the sensitive answer "owner.ssn"'];

examples('sensitive-read', {
  passing: {
    'its own rules': form([
      ssn({ rules: [{ when: 'answers.owner.ssn != null', test: 'value.length == 9', message: 'No' }] }),
    ]),
    'a body and a header': calling(
      post({ end: '{{answers.owner.ssn.slice(-4)}}' }, { headers: { 'X-Id': '{{answers.owner.ssn}}' } }),
    ),
    'value in the body of a call that its onChange runs': form([ssn({ onChange: [{ call: 'send' }] })], {
      calls: { send: post('{{value}}') },
    }),
    'its group, and all answers': beside(button({ log: 'seen', data: ['{{answers}}', '{{answers.owner}}'] })),
    'clearing it': beside(button({ clear: 'answers.owner.ssn' })),
  },
  failing: {
    text: refused(beside(says(`{{${read}}}`))),
    when: refused(beside(text('b', { when: `${read} != null` }))),
    'a value': refused(beside(text('b'), { values: { v: `{{${read}.length}}` } })),
    'a URL': refused(calling({ url: `/{{${read}}}` })),
    'a query': refused(calling({ url: '/', query: { id: `{{${read}}}` } })),
    ok: refused(calling({ url: '/', ok: `reply == ${read}` })),
    result: refused(calling({ url: '/', result: `{{${read}}}` })),
    onError: refused(calling(post(1, { onError: [{ notify: `{{${read}}}` }] }))),
    set: refused(beside(button({ set: 'answers.owner.name', to: `{{${read}}}` }))),
    log: refused(beside(button({ log: 'seen', data: `{{${read}}}` }))),
    watch: refused(beside(text('b'), {}, { watch: [read] })),
    "another sensitive field's rule": refused(
      beside(text('again', { sensitive: true, rules: [{ test: `value == ${read}`, message: 'No' }] })),
    ),
    "a lookup's search": [
      beside(lookup('a', 'find'), { calls: { find: post(`{{${read}}}`, { read: true }) } }),
      "a lookup's search",
    ],
    'previous in its onChange': refused(form([ssn({ onChange: [{ log: 'changed', data: '{{▶previous}}' }] })])),
    'value in a URL': refused(
      form([ssn({ onChange: [{ call: 'send' }] })], { calls: { send: { url: '/{{▶value}}' } } }),
    ),
    'a name in brackets': refused(beside(says("{{▶answers['owner']['ssn']}}"))),
    'a key that can change': refused(beside(says('{{▶answers.owner[visit.query.key]}}'))),
    'a group of nothing else': [
      form([ssn(), button({ call: 'send' })], { calls: { send: post('{{▶answers.owner}}') } }),
      'as in answers.owner.ssn',
    ],
  },
});
