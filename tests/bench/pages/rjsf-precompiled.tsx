import Form from '@rjsf/core';
import { createPrecompiledValidator } from '@rjsf/validator-ajv8';
import validators from 'virtual:rjsf-validators';
import { mount, questions } from './mount.ts';
import { schemaOf, uiSchemaOf } from './rjsf-schema.ts';

const schema = schemaOf(questions);

mount(
  <Form schema={schema} uiSchema={uiSchemaOf(questions)} validator={createPrecompiledValidator(validators, schema)} />,
);
