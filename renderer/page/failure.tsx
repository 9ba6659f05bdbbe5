import { Component, type ReactNode } from 'react';
import { TEXTS } from '../texts.ts';

interface FailureProps {
  /** The journey's own wording. */
  message: string | null;
  onStartAgain: () => void;
}

/** Shown in place of a journey that could not be started or drawn. */
export function Failure({ message, onStartAgain }: FailureProps): ReactNode {
  return (
    <main className="journey-main">
      <div className="journey-sheet journey-stack" role="alert">
        <h1 className="journey-title">{TEXTS.failureTitle}</h1>
        <p>{message ?? TEXTS.failureAdvice}</p>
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

interface BoundaryProps {
  fallback: () => ReactNode;
  onError: (error: unknown) => void;
  children: ReactNode;
}

export class Boundary extends Component<BoundaryProps, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override componentDidCatch(error: unknown): void {
    this.props.onError(error);
  }

  override render(): ReactNode {
    return this.state.hasFailed ? this.props.fallback() : this.props.children;
  }
}
