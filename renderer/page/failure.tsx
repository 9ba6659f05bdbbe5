import { Component, type ReactNode } from 'react';
import { TEXTS } from '../texts.ts';

/** Shown in place of a journey that could not be started or drawn. */
export function Failure({ onStartAgain }: { onStartAgain: () => void }): ReactNode {
  return (
    <main className="journey-main">
      <div className="journey-sheet journey-stack" role="alert">
        <h1 className="journey-title">{TEXTS.failureTitle}</h1>
        <p>{TEXTS.failureAdvice}</p>
        <div className="journey-actions">
          <button type="button" className="journey-button" data-look="primary" onClick={() => location.reload()}>
            {TEXTS.reload}
          </button>
          <button type="button" className="journey-button" data-look="secondary" onClick={onStartAgain}>
            {TEXTS.startAgain}
          </button>
        </div>
      </div>
    </main>
  );
}

export class Boundary extends Component<{ fallback: ReactNode; children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    return this.state.hasFailed ? this.props.fallback : this.props.children;
  }
}
