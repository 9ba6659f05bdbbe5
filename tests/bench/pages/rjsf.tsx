import Form from '@rjsf/core';
import validator from '@rjsf/validator-ajv8';
import { mount, questions } from './mount.ts';
import { schemaOf, uiSchemaOf } from './rjsf-schema.ts';

mount(<Form schema={schemaOf(questions)} uiSchema={uiSchemaOf(questions)} validator={validator} />);
