import { button, dialog, form, post, says, text } from '../builders.ts';

const asking = (more = {}) => ({ callback: dialog([text('phone')], more) });

export default {
  rule: 'dialog-answer',
  about:
    "A dialog's answers, and the results that its `submit` fetches, are live only while it is open. Pass them out through `vars`.",
  shown: ['an answer read after its dialog', 'an answer kept in a variable'],
  passing: {
    'an answer kept in a variable': form([says('We will call {{vars.phone}}.')], {
      vars: { phone: { default: '' } },
      dialogs: asking({ submit: [{ set: 'vars.phone', to: '{{answers.phone}}' }] }),
    }),
    'a result that the screen fetches too': form([says('{{results.send}}'), button({ call: 'send' })], {
      calls: { send: post(1) },
      dialogs: asking({ submit: [{ call: 'send' }] }),
    }),
    'a dialog over the one that asks': { dialogs: { ...asking(), sure: dialog([says('{{answers.phone}}')]) } },
    'a value that only the dialog reads': {
      values: { v: '{{answers.phone}}' },
      dialogs: asking({ title: '{{values.v}}' }),
    },
    'all answers, and clearing one': form([button({ call: 'send' }, { clear: 'answers.phone' })], {
      calls: { send: post('{{answers}}') },
      dialogs: asking(),
    }),
  },
  failing: {
    'a result of its submit': [
      form([says('{{▶results.send}}')], { calls: { send: post(1) }, dialogs: asking({ submit: [{ call: 'send' }] }) }),
      'with "into"',
    ],
    'an answer read after its dialog': [
      form([says('We will call {{▶answers.phone}}.')], { dialogs: asking() }),
      'only while dialog "callback" is open',
    ],
    'the shell, through a value': [
      { shell: { footer: [says('{{▶values.v}}')] }, values: { v: '{{answers.phone}}' }, dialogs: asking() },
      'The shell reads answers.phone, through values.v,',
    ],
  },
};
