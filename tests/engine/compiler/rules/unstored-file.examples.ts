import { form, post } from '../builders.ts';

const receipt = { type: 'file', name: 'receipt', label: 'Receipt' };

export default {
  rule: 'unstored-file',
  about:
    "An upload waits on the server until a stored submission claims it. A call sends only a file's description, so without `store` nobody ever gets the file.",
  shown: ['sent by a call', 'stored'],
  passing: { stored: form([receipt], {}, { submit: [{ store: true }] }) },
  failing: {
    'sent by a call': [
      form([{ ...receipt, type: '▷file' }], { calls: { send: post('{{answers}}') } }, { submit: [{ call: 'send' }] }),
      'deleted after two days',
    ],
  },
};
