import { button, form, lookup, post, repeat, says, text } from '../builders.ts';

const ssn = (more = {}) => text('owner.ssn', { sensitive: true, ...more });
const beside = (block, rest = {}, screen = {}) => form([ssn(), text('owner.name'), block], rest, screen);
const calling = (call) => beside(button({ call: 'send' }), { calls: { send: call } });
const read = '▶answers.owner.ssn';
const refused = (journey) => [journey, 'the sensitive answer "owner.ssn"'];
const owners = (block, rest) => form([repeat('owners', [text('name'), text('ssn', { sensitive: true })]), block], rest);
const sending = (call) => owners(button({ call: 'send' }), { calls: { send: call } });

export default {
  rule: 'sensitive-read',
  about:
    "A sensitive answer is read outside its own `rules` and the `body` or `headers` of a call. The `value` and `previous` of its `onChange` count too. A lookup's search may not read it at all.",
  notes:
    'Send it, and read what the server replies. A request must name it: groups and `answers` leave it out, and so does a key that can change (`answers[key]`).',
  shown: ['a PIN in a paragraph', 'a PIN in a request'],
  passing: {
    'a column in a body': sending(post('{{answers.owners.map(o => ({ name: o.name, ssn: o.ssn }))}}')),
    'a PIN in a request': form(
      [text('pin', { sensitive: true })],
      { calls: { verify: post({ pin: '{{answers.pin}}' }) } },
      { submit: [{ call: 'verify' }] },
    ),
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
    'a column in a text': [owners(says('{{answers.owners.map(o => ▶o.ssn)}}')), 'the sensitive answer "owners.ssn"'],
    'a column in a query': [
      sending({ url: '/', query: { id: '{{▶answers.owners.find(o => o.name == "A").ssn}}' } }),
      'the sensitive answer "owners.ssn"',
    ],
    'a column through each': [owners(says('{{▶item.ssn}}', { each: 'answers.owners' })), 'is a sensitive answer'],
    'a column beside its whole row': [
      sending(post('{{answers.owners.map(o => ({ who: o, ssn: ▶o.ssn }))}}')),
      'handed on whole',
    ],
    'its group through a value': [
      beside(says('{{▶values.owner.ssn}}'), { values: { owner: '{{answers.owner}}' } }),
      'values.owner.ssn is a sensitive answer',
    ],
    'a PIN in a paragraph': [
      form([text('pin', { sensitive: true }), says('Your PIN is {{▶answers.pin}}.')]),
      'sensitive answer "pin"',
    ],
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
    'the logging call': [
      form([text('pin', { sensitive: true })], { calls: { log: post('{{▶answers.pin}}') }, logging: { call: 'log' } }),
      'never be logged',
    ],
    "a bot check's proof": [
      form([{ type: 'botCheck', name: 'proof', call: 'it' }, says('{{▶answers.proof}}')], {
        calls: { it: { url: '/' } },
      }),
      'sensitive answer "proof"',
    ],
  },
};
