import { form, says } from '../builders.ts';

const reading = (words, config) => form([says(words)], { config });

export default {
  rule: 'unused-setting',
  about: 'A setting whose name appears in the code under `backend/` counts as read.',
  shown: ['a setting that nothing reads', 'a table that is read by a key'],
  passing: {
    'a table that is read by a key': reading('{{config.fees[visit.locale]}}', { fees: { en: 25, de: 20 } }),
    'a list, and a description': reading('{{config.fees[0]}}', { fees: [1, 2], description: 'Rates' }),
    'a setting that the back end names': {
      config: { demo: true },
      files: { 'backend/routes/demo.ts': 'if (config.demo) seed();' },
    },
    'a setting that a timer reads': { config: { ms: 1 }, shell: { idle: [{ afterMs: '{{config.ms}}', actions: [] }] } },
  },
  failing: {
    'a setting that nothing reads': [
      reading('{{money(config.fee)}}', { fee: 25, '▷discount': 5 }),
      'Nothing reads config.discount',
    ],
    'a key inside a setting': [
      reading('{{config.fees.low}}', { fees: { low: 1, '▷high': { a: 2 } } }),
      'config.fees.high.',
    ],
    "a scenario's misspelt setting": [
      {
        ...reading('{{config.fees}}', { fees: 1 }),
        files: { 'scenarios/a.json': { title: 'A', config: { '▷fese': 2 }, steps: [{ open: '/' }] } },
      },
      'Did you mean "fees"?',
    ],
    'a setting that the back end does not name': [
      { config: { '▷demo': true }, files: { 'backend/index.ts': 'config.demos;' } },
      'config.demo',
    ],
  },
};
