import { at, box, form } from '../builders.ts';

const offering = (first, second) => form([box('c'), { type: 'radio', name: 'a', options: [first, second] }]);

export default {
  rule: 'duplicate-option',
  shown: ['two plans with one value', 'a value for each plan'],
  passing: {
    'a value for each plan': form([
      {
        type: 'radio',
        name: 'plan',
        options: [
          { value: 1, label: 'Basic' },
          { value: 2, label: 'Plus' },
        ],
      },
    ]),
    'one value under conditions that exclude each other': offering(
      { value: 1, when: 'answers.c' },
      { value: 1, when: '!answers.c' },
    ),
    'one label for two values': offering({ value: 1, label: 'A' }, { value: 2, label: 'A' }),
  },
  failing: {
    'two plans with one value': [
      form([
        {
          type: 'radio',
          name: 'plan',
          options: [
            { value: 1, label: 'Basic' },
            { value: at(1), label: 'Plus' },
          ],
        },
      ]),
      'already has an option',
    ],
    texts: [offering({ value: 'x' }, { value: '▷x', when: 'answers.c' }), 'the value "x"'],
    'objects with their keys in another order': [
      offering({ value: { a: 1, b: 2 }, label: 'A' }, { value: at({ b: 2, a: 1 }), label: 'B' }),
      'already has an option',
    ],
  },
};
