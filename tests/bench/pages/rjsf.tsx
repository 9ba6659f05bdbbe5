import Form from '@rjsf/core';
import validator from '@rjsf/validator-ajv8';
import { HIDING } from '../support/work.ts';
import { mount, questions } from './mount.ts';

const objectOf = (some) => ({
  properties: Object.fromEntries(some.map(({ name, label }) => [name, { type: 'string', title: label }])),
  required: some.map(({ name }) => name),
});

const schema = {
  type: 'object',
  ...objectOf(questions.filter(({ after }) => !after)),
  allOf: questions
    .filter(({ after }) => after)
    .map((question) => ({
      if: { properties: { [question.after]: { not: { const: HIDING } } } },
      then: objectOf([question]),
    })),
};

mount(
  <Form schema={schema} uiSchema={{ 'ui:order': [...questions.map(({ name }) => name), '*'] }} validator={validator} />,
);
