import { type ReactNode, type SyntheticEvent, useId, useLayoutEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { messageOf } from '../session/session.ts';
import { IconButton } from './icon-button.tsx';

interface Props {
  title: string;
  /** On the button that submits it. */
  action: string;
  /** What it throws is shown in the dialog. */
  onSubmit: () => void | Promise<void>;
  onClose: () => void;
  /** Shown while `onSubmit` is at work. */
  progress?: string;
  otherButtons?: ReactNode;
  isWide?: boolean;
  children: ReactNode;
}

export function Dialog({
  title,
  action,
  onSubmit,
  onClose,
  progress,
  otherButtons,
  isWide,
  children,
}: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const [fault, setFault] = useState('');
  const [isBusy, setBusy] = useState(false);

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>('.dialog-body :is(input, select, textarea)')?.focus();
    return () => element?.close();
  }, []);

  async function submit(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    if (isBusy) return;
    setFault('');
    setBusy(true);
    try {
      await onSubmit();
    } catch (error) {
      setFault(messageOf(error));
    }
    setBusy(false);
  }

  return (
    <dialog ref={dialog} className="dialog" data-wide={isWide} aria-labelledby={id} onCancel={onClose}>
      <form onSubmit={(event) => void submit(event)}>
        <div className="dialog-head">
          <h2 id={id}>{title}</h2>
          <IconButton icon="close" label="Close" onClick={onClose} />
        </div>
        <div className="dialog-body">{children}</div>
        {fault && (
          <p className="callout bad" role="alert">
            {fault}
          </p>
        )}
        <div className="dialog-foot">
          <span className="muted" role="status">
            {isBusy && progress && (
              <>
                <span className="spinner" /> {progress}
              </>
            )}
          </span>
          <button type="button" className="button" onClick={onClose}>
            Cancel
          </button>
          {otherButtons}
          {/* A box reports its text when it is left, which may add a row and move this button from under the press. */}
          <button
            className="button primary"
            aria-disabled={isBusy}
            onMouseDown={(event) => event.preventDefault()}
            onClick={({ currentTarget }) => flushSync(() => currentTarget.focus())}
          >
            {action}
          </button>
        </div>
      </form>
    </dialog>
  );
}
