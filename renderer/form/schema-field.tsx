import type { FieldProps } from '@rjsf/utils';
import { use, useMemo, type ReactNode } from 'react';
import type { DialogView } from '../../engine/runtime/index.ts';
import { Blocks } from '../blocks/block.tsx';
import { useView, useVisit } from '../visit-context.ts';
import { DialogContext, FormContext } from './field-context.ts';
import { StepForm } from './step-form.tsx';
import { ActionsHost, DialogActions, findActionsHost, ScreenActions } from './submit-button.tsx';

/** The root of a form. RJSF's own would walk the schema; this follows the order and layout of the blocks. */
export function SchemaField({ registry, uiSchema }: FieldProps): ReactNode {
  const form = useMemo(() => ({ registry, uiSchema }), [registry, uiSchema]);
  const dialog = use(DialogContext);
  return <FormContext value={form}>{dialog ? <DialogBlocks dialog={dialog} /> : <ScreenBlocks />}</FormContext>;
}

function ScreenBlocks(): ReactNode {
  const { send, view } = useVisit();
  const blocks = useView((view) => view.screen().blocks);
  const actionsHost = useView((view) => findActionsHost(view, view.screen().blocks));

  function submit(step: string | undefined): void {
    const { submitLabel, awaitsSection } = view.screen();
    if (step !== undefined) send({ type: 'submit', step });
    else if (submitLabel !== null || awaitsSection) send({ type: 'submit' });
  }

  return (
    <ActionsHost value={actionsHost}>
      <StepForm onSubmit={submit}>
        <Blocks keys={blocks} />
        {actionsHost === null && <ScreenActions />}
      </StepForm>
    </ActionsHost>
  );
}

function DialogBlocks({ dialog }: { dialog: DialogView }): ReactNode {
  const { send } = useVisit();

  function submit(): void {
    if (dialog.submitLabel !== null) send({ type: 'submit' });
  }

  return (
    <StepForm onSubmit={submit}>
      <Blocks keys={dialog.blocks} />
      <DialogActions dialog={dialog} />
    </StepForm>
  );
}
