import { JsonForms } from '@jsonforms/react';
import { vanillaCells, vanillaRenderers } from '@jsonforms/vanilla-renderers';
import { HIDING } from '../support/work.ts';
import { mount, questions } from './mount.ts';

const schema = {
  type: 'object',
  properties: Object.fromEntries(questions.map(({ name, label }) => [name, { type: 'string', title: label }])),
  required: questions.filter(({ after }) => !after).map(({ name }) => name),
};

const hiddenBy = (name) => ({
  effect: 'HIDE',
  condition: { type: 'LEAF', scope: `#/properties/${name}`, expectedValue: HIDING },
});

const elements = questions.map(({ name, after }) => ({
  type: 'Control',
  scope: `#/properties/${name}`,
  ...(after && { rule: hiddenBy(after) }),
}));

mount(
  <JsonForms
    schema={schema}
    uischema={{ type: 'VerticalLayout', elements }}
    data={{}}
    renderers={vanillaRenderers}
    cells={vanillaCells}
  />,
);
