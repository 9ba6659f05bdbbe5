import { useEffect, useRef, type FocusEvent, type ReactNode } from 'react';
import type { NoticeView } from '../../engine/runtime/index.ts';
import { layerPart, useIsTopmost } from '../dialog/layers.tsx';
import { useTexts } from '../texts.ts';
import { useView, useVisit } from '../visit-context.ts';
import { uncoverFocus } from './scrolling.ts';

/** Every layer has a place for it, and the topmost shows it. */
export function ErrorBar({ layer }: { layer: string | null }): ReactNode {
  const notice = useView((view) => view.notice());
  return useIsTopmost(layer) && notice && <Bar notice={notice} layer={layer} />;
}

function Bar({ notice, layer }: { notice: NoticeView; layer: string | null }): ReactNode {
  const texts = useTexts();
  const { send, idOf } = useVisit();
  const cameFrom = useRef<HTMLElement>(null);

  useEffect(uncoverFocus, [notice]);

  function remember({ relatedTarget, currentTarget }: FocusEvent): void {
    if (relatedTarget instanceof HTMLElement && !currentTarget.contains(relatedTarget)) {
      cameFrom.current = relatedTarget;
    }
  }

  /** The bar is about to go, and would take the focus with it. */
  function close(type: 'retry' | 'dismiss'): void {
    const heading = document.getElementById(idOf(layerPart(layer, 'heading')));
    const next = cameFrom.current?.isConnected ? cameFrom.current : heading;
    next?.focus({ preventScroll: true });
    send({ type });
  }

  return (
    <div id={idOf(':notice')} className="journey-bar" data-tone={notice.tone} tabIndex={-1} onFocus={remember}>
      <p role="alert">{notice.message}</p>
      <div className="journey-actions">
        {notice.canRetry && (
          <button type="button" className="journey-button" data-look="primary" onClick={() => close('retry')}>
            {texts.retry}
          </button>
        )}
        <button type="button" className="journey-button" data-look="secondary" onClick={() => close('dismiss')}>
          {texts.dismiss}
        </button>
      </div>
    </div>
  );
}
