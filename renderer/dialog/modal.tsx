import { useLayoutEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import type { DialogView } from '../../engine/runtime/index.ts';
import { UnderDialogTitle } from '../blocks/titles.tsx';
import { isComposing } from '../form/step-form.tsx';
import { ErrorBar } from '../page/error-bar.tsx';
import { useHeadingLevel } from '../page/host.tsx';
import { Loading } from '../page/loading.tsx';
import { useTexts } from '../texts.ts';
import { useVisit } from '../visit-context.ts';
import { layerPart, useIsTopmost } from './layers.tsx';

interface Props {
  layer: string;
  title: string;
  /** A `sheet` rises from the bottom of the window. */
  size: DialogView['size'] | 'sheet';
  onDismiss: () => void;
  footer?: ReactNode;
  children: ReactNode;
}

/** Open for as long as it is drawn. The browser never gets to close it: it can only ask, through `onDismiss`. */
export function Modal({ layer, title, size, onDismiss, footer, children }: Props): ReactNode {
  const texts = useTexts();
  const titleId = useVisit().idOf(layerPart(layer, 'heading'));
  const isTopmost = useIsTopmost(layer);
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => (ref.current ? show(ref.current) : undefined), []);

  /** Left to itself, the browser closes at one stroke all the dialogs that opened without a press of their own. */
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.defaultPrevented || isComposing(event.nativeEvent)) return;
    event.preventDefault();
    if (!event.repeat) onDismiss();
  }

  return (
    <dialog
      ref={ref}
      className="journey-dialog"
      data-dialog={layer}
      data-size={size}
      data-topmost={isTopmost || undefined}
      aria-labelledby={titleId}
      onKeyDown={onKeyDown}
      onCancel={(event) => {
        event.preventDefault();
        if (isTopmost) onDismiss();
      }}
      onClose={() => ref.current?.showModal()}
    >
      <div className="journey-dialog-top">
        <h2 id={titleId} className="journey-dialog-title" aria-level={useHeadingLevel(2)} tabIndex={-1}>
          {title}
        </h2>
        <button type="button" className="journey-dialog-close" aria-label={texts.close} onClick={onDismiss} />
        <ErrorBar layer={layer} />
      </div>
      <UnderDialogTitle>
        <div className="journey-dialog-body journey-stack">{children}</div>
        {footer}
      </UnderDialogTitle>
      <Loading layer={layer} />
    </dialog>
  );
}

function show(dialog: HTMLDialogElement): () => void {
  const opener = document.activeElement;
  const root = dialog.closest('.journey');
  dialog.showModal();
  dialog.querySelector<HTMLElement>('.journey-dialog-title')?.focus();
  return () => {
    dialog.close();
    // The browser gives the focus back, unless the opener has gone, or several dialogs close together.
    queueMicrotask(() => {
      const headings = [...(root?.querySelectorAll('.journey-title, .journey-dialog-title') ?? [])].reverse();
      for (const next of [opener, ...headings]) {
        if (document.activeElement !== document.body) return;
        if (next instanceof HTMLElement) next.focus({ preventScroll: true });
      }
    });
  };
}
