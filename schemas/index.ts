import actions from './actions.schema.json' with { type: 'json' };
import call from './call.schema.json' with { type: 'json' };
import action from './definitions/action.schema.json' with { type: 'json' };
import block from './definitions/block.schema.json' with { type: 'json' };
import choiceFields from './definitions/choice-fields.schema.json' with { type: 'json' };
import collapsibles from './definitions/collapsibles.schema.json' with { type: 'json' };
import common from './definitions/common.schema.json' with { type: 'json' };
import containers from './definitions/containers.schema.json' with { type: 'json' };
import content from './definitions/content.schema.json' with { type: 'json' };
import controls from './definitions/controls.schema.json' with { type: 'json' };
import custom from './definitions/custom.schema.json' with { type: 'json' };
import dataActions from './definitions/data-actions.schema.json' with { type: 'json' };
import fieldKeys from './definitions/field-keys.schema.json' with { type: 'json' };
import fileField from './definitions/file-field.schema.json' with { type: 'json' };
import lists from './definitions/lists.schema.json' with { type: 'json' };
import migration from './definitions/migration.schema.json' with { type: 'json' };
import options from './definitions/options.schema.json' with { type: 'json' };
import pageActions from './definitions/page-actions.schema.json' with { type: 'json' };
import scaleFields from './definitions/scale-fields.schema.json' with { type: 'json' };
import scenarioStep from './definitions/scenario-step.schema.json' with { type: 'json' };
import serverActions from './definitions/server-actions.schema.json' with { type: 'json' };
import stepKeys from './definitions/step-keys.schema.json' with { type: 'json' };
import textFields from './definitions/text-fields.schema.json' with { type: 'json' };
import valueFields from './definitions/value-fields.schema.json' with { type: 'json' };
import dialog from './dialog.schema.json' with { type: 'json' };
import fragment from './fragment.schema.json' with { type: 'json' };
import journey from './journey.schema.json' with { type: 'json' };
import part from './part.schema.json' with { type: 'json' };
import scenario from './scenario.schema.json' with { type: 'json' };
import translation from './translation.schema.json' with { type: 'json' };
import screen from './screen.schema.json' with { type: 'json' };
import shell from './shell.schema.json' with { type: 'json' };
import value from './value.schema.json' with { type: 'json' };

/** The part of JSON Schema that the format is written in. */
export interface Schema {
  $ref?: string;
  description?: string;
  definitions?: Record<string, Schema>;
  anyOf?: Schema[];
  type?: string | string[];
  const?: unknown;
  enum?: unknown[];
  default?: unknown;
  minimum?: number;
  maximum?: number;
  minLength?: number;
  pattern?: string;
  /** How to mend a text that fails `pattern`. Editors show it too. */
  patternErrorMessage?: string;
  items?: Schema;
  minItems?: number;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: boolean | Schema;
  propertyNames?: Schema;
  /** Lets a map hold a note. */
  patternProperties?: Record<string, Schema>;
  /** For a key, the keys that cannot stand beside it. */
  dependencies?: Record<string, { properties: Record<string, boolean> }>;
}

/** The definition that stands beside a constant which a part may take from its params. It is filled in before use. */
export const PARAM_TEMPLATE = 'paramTemplate';

/** Every schema file, by its path in this folder. */
export const SCHEMAS: Readonly<Record<string, Schema>> = {
  'actions.schema.json': actions,
  'call.schema.json': call,
  'dialog.schema.json': dialog,
  'fragment.schema.json': fragment,
  'journey.schema.json': journey,
  'part.schema.json': part,
  'scenario.schema.json': scenario,
  'screen.schema.json': screen,
  'shell.schema.json': shell,
  'translation.schema.json': translation,
  'value.schema.json': value,
  'definitions/action.schema.json': action,
  'definitions/block.schema.json': block,
  'definitions/choice-fields.schema.json': choiceFields,
  'definitions/collapsibles.schema.json': collapsibles,
  'definitions/common.schema.json': common,
  'definitions/containers.schema.json': containers,
  'definitions/content.schema.json': content,
  'definitions/controls.schema.json': controls,
  'definitions/custom.schema.json': custom,
  'definitions/data-actions.schema.json': dataActions,
  'definitions/field-keys.schema.json': fieldKeys,
  'definitions/file-field.schema.json': fileField,
  'definitions/lists.schema.json': lists,
  'definitions/migration.schema.json': migration,
  'definitions/options.schema.json': options,
  'definitions/page-actions.schema.json': pageActions,
  'definitions/scale-fields.schema.json': scaleFields,
  'definitions/scenario-step.schema.json': scenarioStep,
  'definitions/server-actions.schema.json': serverActions,
  'definitions/step-keys.schema.json': stepKeys,
  'definitions/text-fields.schema.json': textFields,
  'definitions/value-fields.schema.json': valueFields,
};

/** A schema, with the file that its `$ref`s are relative to. */
export interface PlacedSchema {
  schema: Schema;
  file: string;
  /** Its key under `definitions`, or its file's name. */
  name: string;
}

const followed = new Map<string, PlacedSchema>();

/** Follows one `$ref` that is written in the file `from`. */
export function followRef(ref: string, from = ''): PlacedSchema {
  const placed = followed.get(`${from} ${ref}`) ?? lookUp(ref, from);
  followed.set(`${from} ${ref}`, placed);
  return placed;
}

function lookUp(ref: string, from: string): PlacedSchema {
  const url = new URL(ref, `file:///${from}`);
  const file = url.pathname.slice(1);
  const key = url.hash.replace('#/definitions/', '');
  const schema = key === '' ? SCHEMAS[file] : SCHEMAS[file]?.definitions?.[key];
  if (schema === undefined) throw new Error(`${from} refers to ${ref}, which is not in the format's schemas.`);
  return { schema, file, name: key || file.replace(/^./, (first) => first.toUpperCase()).replace('.schema.json', '') };
}
