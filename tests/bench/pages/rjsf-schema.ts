import { HIDING } from '../support/work.ts';

const objectOf = (some) => ({
  properties: Object.fromEntries(some.map(({ name, label }) => [name, { type: 'string', title: label }])),
  required: some.map(({ name }) => name),
});

export const schemaOf = (questions) => ({
  type: 'object',
  ...objectOf(questions.filter(({ after }) => !after)),
  allOf: questions
    .filter(({ after }) => after)
    .map((question) => ({
      if: { properties: { [question.after]: { not: { const: HIDING } } } },
      then: objectOf([question]),
    })),
});

export const uiSchemaOf = (questions) => ({ 'ui:order': [...questions.map(({ name }) => name), '*'] });
