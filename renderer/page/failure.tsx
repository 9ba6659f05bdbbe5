import { Component, type ReactNode } from 'react';
import type { Language } from '../../engine/runtime/language/language.ts';
import { PAGE_WORDS } from '../../engine/runtime/language/words/page.ts';
import { Landmark, ScreenTitle } from './host.tsx';

interface FailureProps {
  /** The journey's own wording. */
  message: string | null;
  language: Language;
  onStartAgain: () => void;
}

/** Shown in place of a journey that could not be started or drawn. */
export function Failure({ message, language, onStartAgain }: FailureProps): ReactNode {
  const texts = PAGE_WORDS.in(language);
  return (
    <Landmark tag="main" className="journey-main">
      <div className="journey-sheet journey-stack" role="alert">
        <ScreenTitle>{texts.failureTitle}</ScreenTitle>
        <p>{message ?? texts.failureAdvice}</p>
        <div className="journey-actions">
          <button type="button" className="journey-button" data-look="primary" onClick={() => location.reload()}>
            {texts.reload}
          </button>
          <button type="button" className="journey-button" data-look="secondary" onClick={onStartAgain}>
            {texts.startAgain}
          </button>
        </div>
      </div>
    </Landmark>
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
