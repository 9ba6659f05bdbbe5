import { button, dialog, form } from '../builders.ts';

export default {
  rule: 'unused-dialog',
  shown: ['a dialog that nothing opens', 'a dialog that a button opens'],
  passing: {
    'a dialog that a button opens': form([button({ open: 'help' })], { dialogs: { help: dialog() } }),
    'a timer, and then another dialog': {
      shell: { idle: [{ afterMs: 1, actions: [{ open: 'a' }] }] },
      dialogs: { a: dialog([], { onClose: [{ open: 'b' }] }), b: dialog() },
    },
  },
  failing: {
    'a dialog that nothing opens': [{ dialogs: { '▷help': dialog() } }, 'Nothing opens the dialog "help"'],
    'dialogs that only open each other': [
      { dialogs: { '▷a': dialog([button({ open: 'b' })]), '▷b': dialog([button({ open: 'a' })]) } },
      '"a"',
      '"b"',
    ],
    'a dialog that only unused actions open': [
      { dialogs: { '▷a': dialog() }, actions: { show: [{ open: 'a' }] } },
      '"a"',
    ],
  },
};
