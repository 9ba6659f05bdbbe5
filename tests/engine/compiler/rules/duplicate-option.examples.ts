import { at, box, examples, form } from '../harness.ts';

const offering = (first, second) => form([box('c'), { type: 'radio', name: 'a', options: [first, second] }]);

examples('duplicate-option', {
  passing: {
    'one value under conditions that exclude each other': offering(
      { value: 1, when: 'answers.c' },
      { value: 1, when: '!answers.c' },
    ),
    'one label for two values': offering({ value: 1, label: 'A' }, { value: 2, label: 'A' }),
  },
  failing: {
    texts: [offering({ value: 'x' }, { value: '▷x', when: 'answers.c' }), 'the value "x"'],
    'objects with their keys in another order': [
      offering({ value: { a: 1, b: 2 }, label: 'A' }, { value: at({ b: 2, a: 1 }), label: 'B' }),
      'already has an option',
    ],
  },
});
