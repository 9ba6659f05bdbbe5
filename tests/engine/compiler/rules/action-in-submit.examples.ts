import { button, dialog, form, post, section, sections } from '../builders.ts';

export default {
  rule: 'action-in-submit',
  about:
    "A `submit` holds `go`, `leave`, `submit` or `restart`, directly or through `run`. A call's `onError` may use them.",
  shown: ['leaving in a submit', 'leaving in next'],
  passing: {
    'leaving in next': { screens: { order: { next: [{ leave: 'https://pay.example.com' }] } } },
    "a call's onError": form(
      [],
      { calls: { send: post(1, { onError: [{ leave: '/help' }] }) } },
      { submit: [{ call: 'send' }] },
    ),
    'a button and onEnter': form([button({ go: 'form' }, { restart: true })], {}, { onEnter: [{ submit: true }] }),
    'opening and closing': form([], { dialogs: { d: dialog() } }, { submit: [{ open: 'd' }, { close: 'd' }] }),
  },
  failing: {
    'leaving in a submit': [
      { screens: { order: { submit: [{ '▷leave': 'https://pay.example.com' }] } } },
      'a row of "next"',
    ],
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
    'go in the submit of a dialog': [{ dialogs: { d: dialog([], { submit: [{ '▷go': 'form' }] }) } }, 'on a button'],
  },
};
