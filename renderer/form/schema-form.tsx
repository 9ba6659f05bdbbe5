import type { FormProps } from '@rjsf/core';
// The package's index imports its Ajv validator, which we neither install nor ship.
import withTheme from '@rjsf/core/lib/withTheme.js';
import type { ValidatorType } from '@rjsf/utils';
import { memo, type ReactNode } from 'react';
import type { Form as StepSchemas } from '../../engine/runtime/index.ts';
import { asSchema } from './field-schema.ts';
import { THEME } from './theme.ts';

const Form = withTheme(THEME);

/** The engine checks every answer, with validators compiled ahead of time. RJSF only insists on having one. */
const NO_VALIDATION: ValidatorType = {
  isValid: () => true,
  rawValidation: () => ({}),
  validateFormData: () => ({ errors: [], errorSchema: {} }),
};

const NO_DEFAULTS: FormProps['experimental_defaultFormStateBehavior'] = {
  arrayMinItems: { populate: 'never' },
  constAsDefaults: 'never',
  emptyObjectFields: 'skipDefaults',
};

/** RJSF is handed no answers and hears of no edits, so it renders once for each screen or dialog. */
export const SchemaForm = memo(function SchemaForm({ form }: { form: StepSchemas | undefined }): ReactNode {
  return (
    <Form
      tagName="div"
      className="journey-screen"
      schema={asSchema(form?.schema)}
      uiSchema={asSchema(form?.uiSchema)}
      validator={NO_VALIDATION}
      showErrorList={false}
      experimental_defaultFormStateBehavior={NO_DEFAULTS}
    />
  );
});
