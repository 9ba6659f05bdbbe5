import { button, examples, form, post, section, sections } from '../harness.ts';

examples('action-in-submit', {
  passing: {
    "a call's onError": form(
      [],
      { calls: { send: post(1, { onError: [{ leave: '/help' }] }) } },
      { submit: [{ call: 'send' }] },
    ),
    'a button and onEnter': form([button({ go: 'form' }, { restart: true })], {}, { onEnter: [{ submit: true }] }),
  },
  failing: {
    'go and leave': [
      form([], {}, { submit: [{ '▷go': 'form' }, { first: [{ '▷leave': '/a' }] }] }),
      'a row of "next"',
      'a row of "next"',
    ],
    'submit in a section': [form([sections(section('s', [], { submit: [{ '▷submit': true }] }))]), 'the submit of "s"'],
    'restart through run': [
      form([], { actions: { again: [{ '▷restart': true }] } }, { submit: [{ run: 'again' }] }),
      'on a button',
    ],
  },
});
