import { button, form, says, text, use } from '../builders.ts';

const inner = { blocks: [text("{{params.name + 'Code'}}")] };

export default {
  rule: 'not-constant',
  notes: 'Write the name out. To choose between things, give each a `when`.',
  about:
    "Ids, field names, settings such as `optional` and `maxLength`, and a part's `params` are fixed before the journey runs. Their holes may read `params` and nothing else. Times and counts such as `timeoutMs` and `afterMs` may read `config` too.",
  shown: ['a name from the address bar', 'a field that a condition chooses'],
  passing: {
    'a field that a condition chooses': form([text('coupon', { when: "visit.query.field == 'coupon'" })]),
    'a param handed on to another part': form(
      [use('outer', 'a', { params: { name: 'zip' } }), says('{{answers.a.zipCode}}')],
      {
        parts: { inner, outer: { blocks: [use('inner', '', { params: { name: '{{params.name}}' } })] } },
      },
    ),
    'a time from config': form([text('a', { logAfterMs: '{{config.seconds * 1000}}' })], { config: { seconds: 2 } }),
  },
  failing: {
    'a fixed setting outside a part': [
      form([text('a', { optional: '▷{{visit.id == null}}' })]),
      'only a part can fill it',
    ],
    'a fixed setting of a part, from an answer': [
      form([text('a'), use('p')], { parts: { p: { blocks: [text('b', { optional: '{{▶answers.a == null}}' })] } } }),
      'answers.a can change',
    ],
    'a name from the address bar': [form([text('{{▶visit.query.field}}')]), 'can change'],
    'a name': [form([text('{{▶visit.id}}')]), 'visit.id can change'],
    'the id of a call': [
      form([button({ call: '{{▶config.call}}' })], { config: { call: 'a' } }),
      'config.call can change',
    ],
    'a param': [
      form([use('inner', 'a', { params: { name: '{{▶visit.id}}' } })], { parts: { inner } }),
      'visit.id can change',
    ],
    'a time from a variable': [
      { vars: { ms: { default: 1 } }, shell: { idle: [{ afterMs: '{{▶vars.ms}}', actions: [] }] } },
      'vars.ms can change',
    ],
    'a time from a reply': [{ calls: { it: { url: '/', retry: { delayMs: '▷{{reply.wait}}' } } } }, 'reply can change'],
  },
};
