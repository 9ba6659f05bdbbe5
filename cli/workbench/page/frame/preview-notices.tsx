import type { ReactNode } from 'react';
import { Icon } from '../icon.tsx';
import { useSession } from '../session/session.ts';
import { useSignal } from '../signal.ts';
import { counted } from '../ui/words.ts';

/** Why the preview is not showing the files as they are now. */
export function PreviewNotices(): ReactNode {
  const session = useSession();
  const { id, errors } = useSignal(session.build);
  const isBuilding = useSignal(session.isBuilding);
  const isPast = useSignal(session.preview.lookingAt) !== null;
  const [first] = errors;
  return (
    <div className="preview-notices" role="status" aria-busy={isBuilding}>
      {first && (
        <div className="callout bad banner">
          <Icon name="error" />
          <span>
            <strong>
              {counted(errors.length, 'error')}.{' '}
              {id === null ? 'The journey cannot run yet.' : 'This is the last version that worked.'}
            </strong>{' '}
            {first.message}
          </span>
          <button
            type="button"
            className="button small"
            onClick={() => {
              session.showPanel('findings');
              session.open(first);
            }}
          >
            Show
          </button>
        </div>
      )}
      {isPast && (
        <div className="callout banner">
          <span>This is an earlier moment of the visit.</span>
          <button type="button" className="button small" onClick={() => session.preview.lookBack(null)}>
            Back to now
          </button>
        </div>
      )}
    </div>
  );
}

/** Lies over the frame while there is no journey in it to see. */
export function PreviewCover(): ReactNode {
  const { preview, isBuilding } = useSession();
  const interruption = useSignal(preview.interruption);
  const hasVisit = useSignal(preview.visit) !== null;
  const isStarting = useSignal(isBuilding);

  if (interruption && 'left' in interruption) {
    return (
      <div className="cover empty" role="status">
        <strong>The visitor leaves the journey for</strong>
        <code>{interruption.left}</code>
        <button type="button" className="button" onClick={() => preview.interruption.set(null)}>
          Come back
        </button>
      </div>
    );
  }
  if (interruption) {
    return (
      <div className="cover empty" role="alert">
        <strong>The journey could not be drawn</strong>
        <span>{interruption.crash}</span>
        <button type="button" className="button" onClick={() => preview.restart()}>
          Start again
        </button>
      </div>
    );
  }
  if (hasVisit) return null;
  return (
    <div className="cover empty">
      {isStarting && <span className="spinner" />}
      {isStarting ? 'Starting the journey…' : 'The journey will run here once its errors are put right.'}
    </div>
  );
}
