const NO_THEME = 'export default () => ({});';

/**
 * What stands in for a module of RJSF, by the end of its path. Our theme draws everything, and RJSF is handed no
 * answers and no schema with a reference or a condition, so it has no default to fill in and nothing to resolve or compare.
 */
export const RJSF_STAND_INS: Record<string, string> = {
  '@rjsf/core/lib/components/fields/index.js': NO_THEME,
  '@rjsf/core/lib/components/templates/index.js': NO_THEME,
  '@rjsf/core/lib/components/widgets/index.js': NO_THEME,
  '@rjsf/utils/lib/deepEquals.js': 'export default Object.is;',
  '@rjsf/utils/lib/schemaHasNestedConditional.js': 'export default () => false;',
  '@rjsf/utils/lib/createSchemaUtils.js': `export default (validator, root) => ({
    getRootSchema: () => root,
    doesSchemaUtilsDiffer: (_, other) => other !== root,
    getDefaultFormState: () => undefined,
    retrieveSchema: (schema) => schema,
  });`,
};
