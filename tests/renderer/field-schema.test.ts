import { expect, it } from 'vitest';
import { fieldSchemas } from '../../renderer/form/field-schema.ts';
import { compileFolder, JOURNEYS } from '../e2e/support/sites.ts';

it('finds a row’s field in its screen’s generated schema and uiSchema', () => {
  const { program } = compileFolder(JOURNEYS.behaviours);
  const { form } = program.screens.find((screen) => screen.step === 'rows')!;
  expect(fieldSchemas('people.2.name', form)).toMatchObject({
    schema: { type: 'string', minLength: 2 },
    uiSchema: { 'ui:widget': 'text' },
  });
});
