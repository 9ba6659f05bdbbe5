import type { FieldProps } from '@rjsf/utils';
import { useMemo, type ReactNode } from 'react';
import { Blocks } from '../blocks/block.tsx';
import { useView } from '../visit-context.ts';
import { FormContext } from './field-context.ts';
import { StepForm } from './step-form.tsx';
import { ActionsHost, findActionsHost, ScreenActions } from './submit-button.tsx';

/** The root of a screen's form. RJSF's own would walk the schema; this follows the order and layout of the blocks. */
export function SchemaField({ registry, uiSchema }: FieldProps): ReactNode {
  const form = useMemo(() => ({ registry, uiSchema }), [registry, uiSchema]);
  const blocks = useView((view) => view.screen().blocks);
  const actionsHost = useView((view) => findActionsHost(view, view.screen().blocks));
  return (
    <FormContext value={form}>
      <ActionsHost value={actionsHost}>
        <StepForm>
          <Blocks keys={blocks} />
          {actionsHost === null && <ScreenActions />}
        </StepForm>
      </ActionsHost>
    </FormContext>
  );
}
