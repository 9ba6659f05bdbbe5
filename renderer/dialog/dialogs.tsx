import { memo, type ReactNode } from 'react';
import type { DialogView } from '../../engine/runtime/index.ts';
import { DialogContext } from '../form/field-context.ts';
import { SchemaForm } from '../form/schema-form.tsx';
import { ErrorSummary } from '../page/error-summary.tsx';
import { useView, useVisit } from '../visit-context.ts';
import { Modal } from './modal.tsx';

export function Dialogs(): ReactNode {
  return useView((view) => view.dialogs()).map((dialog) => <Dialog key={dialog.id} dialog={dialog} />);
}

const Dialog = memo(function Dialog({ dialog }: { dialog: DialogView }): ReactNode {
  const { program, send } = useVisit();
  const { id, title, size, problems, errorTitle } = dialog;
  return (
    <Modal layer={id} title={title} size={size} onDismiss={() => send({ type: 'close' })}>
      <ErrorSummary layer={id} problems={problems} title={errorTitle} />
      <DialogContext value={dialog}>
        <SchemaForm form={program.dialogs?.find(({ step }) => step === id)?.form} />
      </DialogContext>
    </Modal>
  );
});
