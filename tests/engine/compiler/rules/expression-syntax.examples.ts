import { examples, form, says, text } from '../harness.ts';

examples('expression-syntax', {
  passing: {
    'braces and quotes inside a hole': form([says("{{ {a: '}}'}.a }}")]),
    'a description that holds a broken hole': form([text('a', { description: '{{', messages: { description: '{{' } })]),
  },
  failing: {
    'an assignment in a condition': [form([text('a'), text('b', { when: "answers.a ▶= 'x'" })]), '=='],
    'a hole that is never closed, in Markdown': [form([says('**Hello** ▶{{visit.id')]), 'never closed'],
    'a hole in a URL': [form([{ type: 'link', label: 'Go', url: '/a/▶{{ }}' }]), 'nothing between'],
    'a place after escapes': [form([says('A "quote"\n▶{{}}')]), 'nothing between'],
  },
});
