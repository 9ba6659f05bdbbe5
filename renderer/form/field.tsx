import { toFieldPathId } from '@rjsf/utils';
import { use, useMemo, type ReactNode } from 'react';
import type { Json } from '../../engine/runtime/index.ts';
import type { DrawnField } from '../blocks/use-block.ts';
import { useVisit } from '../visit-context.ts';
import { FieldContext, FormContext } from './field-context.ts';
import { fieldSchemas } from './field-schema.ts';

const ignore = (): void => undefined;

/** Draws a field with the registry's template and widget. A widget's `onChange` and `onBlur` go to the engine. */
export function Field({ field }: { field: DrawnField }): ReactNode {
  const { send, idOf } = useVisit();
  const form = use(FormContext);
  if (form === null) throw new Error('A field can only be drawn inside the form of a screen or a dialog.');
  const { registry, uiSchema } = form;
  const { key, name, label } = field;
  const schemas = useMemo(
    () => fieldSchemas(name, { schema: registry.rootSchema, uiSchema }),
    [name, registry, uiSchema],
  );

  // The view's type decides, not `ui:widget`: fields of different types may share a name, and so a uiSchema.
  const Widget = registry.widgets[field.type];
  if (Widget === undefined) throw new Error(`The theme has no widget for "${field.type}".`);
  const Template = registry.templates.FieldTemplate;
  const onChange = (value: Json): void => send({ type: 'input', key, value });
  const shared = { ...schemas, id: idOf(key), label, required: !field.optional, registry, onChange };

  return (
    <FieldContext value={field}>
      <Template
        {...shared}
        fieldPathId={toFieldPathId(name, registry.globalFormOptions)}
        readonly={false}
        disabled={false}
        onKeyRename={ignore}
        onKeyRenameBlur={ignore}
        onRemoveProperty={ignore}
      >
        <Widget
          {...shared}
          name={name}
          value={undefined}
          options={{}}
          onBlur={() => send({ type: 'commit', key })}
          onFocus={ignore}
        />
      </Template>
    </FieldContext>
  );
}
