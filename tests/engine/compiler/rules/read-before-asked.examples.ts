import { form, post, says, section, sections, text, use } from '../builders.ts';

const later = (first, rest = {}) => ({
  screens: { a: { next: 'b', ...first }, b: { blocks: [text('late.x')] } },
  ...rest,
});
const fork = (left, right, end) => ({
  config: { left: true },
  screens: {
    a: { next: [{ when: 'config.left', go: 'left' }, { go: 'right' }] },
    left: { blocks: left, next: 'end' },
    right: { blocks: right, next: 'end' },
    end: { blocks: end },
  },
});
const inSections = (blocks, first = {}, rest = {}, accordion = {}) =>
  form([{ ...sections(section('one', blocks, first), section('two', [text('y')])), ...accordion }], rest);
const matching = (read) => text('x', { rules: [{ test: `value == ${read}`, message: 'No' }] });
const sending = (body) => [{ submit: [{ call: 'send' }] }, { calls: { send: post(body) } }];

export default {
  rule: 'read-before-asked',
  about:
    'A screen reads an answer that no way to it has asked, directly or through a value, call, part or named action.',
  notes:
    'Ask it earlier, or read it later. Anywhere on the same screen counts as asked, except that the conditions, rules, defaults and `submit` of a section cannot read what only a later, locked section asks. A side trip may read any answer, and its own may be read anywhere. The target of `set` or `clear` is not a read.',
  shown: ['a greeting before the question', 'a greeting after the question'],
  passing: {
    "a later section's answer, shown in a text": inSections([says('{{answers.y}}')]),
    "a later section's answer, when the sections are free": inSections([matching('answers.y')], {}, {}, { free: true }),
    'all answers, sent by the first section': inSections([], ...sending('{{answers}}')),
    'a greeting after the question': {
      screens: { you: { blocks: [text('name')], next: 'intro' }, intro: { title: 'Hello {{answers.name}}' } },
    },
    'an answer further down the same screen': form([says('{{answers.a}}'), text('a')]),
    'an answer that only one way has asked': fork([text('x')], [], [says('{{answers.x}}')]),
    'all answers before any is asked': later({ submit: [{ call: 'send' }] }, { calls: { send: post('{{answers}}') } }),
    'a later answer as the target of set and clear': later({
      onEnter: [{ set: 'answers.late.x', to: 'A' }, { clear: 'answers.late' }],
    }),
    'a value over later answers that is read only after them': later({}, { values: { v: '{{answers.late.x}}' } }),
    'a side trip reading the main way, and read from it': {
      screens: {
        a: { blocks: [says('{{answers.t}}')], next: 'b' },
        b: { blocks: [text('x')] },
        trip: { openWhen: 'answers.x != null', blocks: [text('t', { default: '{{answers.x}}' })] },
      },
    },
  },
  failing: {
    'a rule on a later section': [inSections([matching('▶answers.y')]), 'section "two" does, and is locked'],
    'a submit on a later section': [inSections([], ...sending('{{▶answers.y}}')), 'Section "one" reads answers.y'],
    'a section shown by a later one, through a value': [
      inSections([], { when: '▶values.v' }, { values: { v: '{{answers.y != null}}' } }),
      'through values.v',
    ],
    'a greeting before the question': [
      { screens: { intro: { title: 'Hello {{▶answers.name}}', next: 'you' }, you: { blocks: [text('name')] } } },
      'no way there has asked it',
    ],
    'a text': [
      later({ title: 'Hello {{▶answers.late.x}}' }),
      'Screen "a" reads answers.late.x but no way there has asked it: screen "b" does.',
    ],
    'a condition, and no cycle as well': [
      later({ blocks: [text('y', { when: '▶answers.late.x != null' })] }),
      'screen "b" does',
    ],
    'a group': [later({ watch: ['▶answers.late'] }), 'answers.late'],
    'the other branch': [fork([text('x')], [says('{{▶answers.x}}')], []), 'screen "left" does'],
    values: [
      later({ title: '{{▶values.v}}' }, { values: { v: '{{values.w}}', w: '{{answers.late.x}}' } }),
      'through values.v → values.w',
    ],
    'a call run by a named list': [
      later(
        { submit: [{ run: 'go' }] },
        { actions: { go: [{ call: 'send' }] }, calls: { send: post({ x: '{{▶answers.late.x}}' }) } },
      ),
      'Screen "a" reads',
    ],
    'a part': [
      later({ blocks: [use('p')] }, { parts: { p: { blocks: [says('{{▶answers.late.x}}')] } } }),
      'Screen "a" reads',
    ],
    start: [
      later({}, { start: [{ when: '▶answers.late.x != null', go: 'b' }, { go: 'a' }] }),
      'before anything has been asked',
    ],
  },
};
