import { form, says, text } from '../builders.ts';

export default {
  rule: 'expression-syntax',
  about:
    '[Expressions](../expressions.md) describes the language. `=`, `and`, `or`, `not`, curly quotes and `{{ }}` in a condition each get a plain hint, and `--fix` mends most of them.',
  shown: ['a single =', 'a comparison with =='],
  passing: {
    'a comparison with ==': form([says('Hallo', { when: "visit.locale == 'de'" })]),
    'braces and quotes inside a hole': form([says("{{ {a: '}}'}.a }}")]),
    'a description that holds a broken hole': form([text('a', { description: '{{', messages: { description: '{{' } })]),
  },
  failing: {
    'a single =': [form([says('Hallo', { when: "visit.locale ▶= 'de'" })]), '=='],
    'an assignment in a condition': [form([text('a'), text('b', { when: "answers.a ▶= 'x'" })]), '=='],
    'a hole that is never closed, in Markdown': [form([says('**Hello** ▶{{visit.id')]), 'never closed'],
    'a hole in a URL': [form([{ type: 'link', label: 'Go', url: '/a/▶{{ }}' }]), 'nothing between'],
    'a place after escapes': [form([says('A "quote"\n▶{{}}')]), 'nothing between'],
  },
};
