import { useEffect, useRef, type FocusEvent, type ReactNode } from 'react';
import type { NoticeView } from '../../engine/runtime/index.ts';
import { TEXTS } from '../texts.ts';
import { useView, useVisit } from '../visit-context.ts';

const CLEARANCE_PX = 16;

export function ErrorBar(): ReactNode {
  const notice = useView((view) => view.notice());
  return notice && <Bar notice={notice} />;
}

function Bar({ notice }: { notice: NoticeView }): ReactNode {
  const { send, idOf } = useVisit();
  const bar = useRef<HTMLDivElement>(null);
  const cameFrom = useRef<HTMLElement>(null);

  useEffect(() => {
    const uncover = (): void => uncoverFocus(bar.current);
    // A press must not move what it is pressing.
    const onFocus = (): void => {
      if (document.activeElement?.matches(':focus-visible')) requestAnimationFrame(uncover);
    };
    uncover();
    document.addEventListener('focusin', onFocus);
    return () => document.removeEventListener('focusin', onFocus);
  }, [notice]);

  function remember({ relatedTarget, currentTarget }: FocusEvent): void {
    if (relatedTarget instanceof HTMLElement && !currentTarget.contains(relatedTarget)) {
      cameFrom.current = relatedTarget;
    }
  }

  /** The bar is about to go, and would take the focus with it. */
  function close(type: 'retry' | 'dismiss'): void {
    const next = cameFrom.current?.isConnected ? cameFrom.current : document.getElementById(idOf(':heading'));
    next?.focus({ preventScroll: true });
    send({ type });
  }

  return (
    <div
      ref={bar}
      id={idOf(':notice')}
      className="journey-bar"
      data-tone={notice.tone}
      tabIndex={-1}
      onFocus={remember}
    >
      <p role="alert">{notice.message}</p>
      <div className="journey-actions">
        {notice.canRetry && (
          <button type="button" className="journey-button" data-look="primary" onClick={() => close('retry')}>
            {TEXTS.retry}
          </button>
        )}
        <button type="button" className="journey-button" data-look="secondary" onClick={() => close('dismiss')}>
          {TEXTS.dismiss}
        </button>
      </div>
    </div>
  );
}

/** The browser counts what lies under the bar as in view, and does not scroll to it. */
function uncoverFocus(bar: HTMLElement | null): void {
  const focused = document.activeElement;
  if (bar === null || focused === null || focused === document.body || bar.contains(focused)) return;
  const { top, bottom } = focused.getBoundingClientRect();
  const overlap = bottom + CLEARANCE_PX - bar.getBoundingClientRect().top;
  if (overlap > 0 && top < innerHeight) scrollBy(0, Math.min(overlap, top));
}
