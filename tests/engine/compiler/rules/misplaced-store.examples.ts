import { button, dialog, form, inARow, section, sections } from '../builders.ts';

const store = { store: true };
const marked = { '▷store': true };

export default {
  rule: 'misplaced-store',
  about:
    'The server checks a submission by following its answers from the start to the screen that stores it. So `store` belongs in the `submit` of a screen that `next` leads to, once.',
  shown: ['on a button', "in a screen's submit"],
  passing: {
    "in a screen's submit": inARow({ check: { submit: [store] }, done: { final: true } }),
    'through run and first': form([], { actions: { keep: [{ first: [store] }] } }, { submit: [{ run: 'keep' }] }),
    'on two screens': inARow({ one: { submit: [store] }, two: { submit: [store] } }),
  },
  failing: {
    'on a button': [form([button(marked)]), 'the "submit" of a screen'],
    'on arrival': [form([], {}, { onEnter: [marked] }), 'the "submit" of a screen'],
    'in a section': [form([sections(section('s', [], { submit: [marked] }))]), 'from section "s"'],
    'in a dialog': [{ dialogs: { d: dialog([], { submit: [marked] }) } }, 'which "d" is not'],
    'on a side trip': [
      { screens: { form: {}, aside: { openWhen: 'true', submit: [marked] } } },
      'which "aside" is not',
    ],
    twice: [form([], {}, { submit: [store, marked] }), 'stores already'],
  },
};
