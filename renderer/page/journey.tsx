import { useEffect, useId, useMemo, type ReactNode } from 'react';
import type { BrowserVisit } from '../browser/browser-visit.ts';
import { ScreenForm } from '../form/screen-form.tsx';
import { TEXTS } from '../texts.ts';
import { useView, useVisit, VisitContext } from '../visit-context.ts';
import { BackLink } from './back-link.tsx';
import { ErrorBar } from './error-bar.tsx';
import { ErrorSummary } from './error-summary.tsx';
import { PageEffects } from './page-effects.ts';

/** Draws a running visit. Nothing here subscribes to it: each part does so by itself. */
export function Journey({ visit }: { visit: BrowserVisit }): ReactNode {
  const prefix = useId();
  const drawn = useMemo(() => ({ ...visit, idOf: (key: string) => prefix + encodeURIComponent(key) }), [visit, prefix]);
  return (
    <VisitContext value={drawn}>
      <main className="journey-main">
        <BackLink />
        <div className="journey-sheet journey-stack">
          <ErrorSummary />
          <Title />
          <ScreenForm />
        </div>
        <Loading />
        <ErrorBar />
      </main>
      <PageEffects />
    </VisitContext>
  );
}

function Title(): ReactNode {
  const { program, idOf } = useVisit();
  const id = useView((view) => view.screen().id);
  const title = useView((view) => view.screen().title);
  const hasProblems = useView((view) => view.problems().length > 0);

  useEffect(() => {
    const whole = title === program.title ? title : `${title} – ${program.title}`;
    document.title = hasProblems ? `${TEXTS.errorPrefix} ${whole}` : whole;
  }, [title, hasProblems, program.title]);

  // A new element for each screen is announced even when the last one still had the focus.
  return (
    <h1 key={id} id={idOf(':heading')} className="journey-title" tabIndex={-1}>
      {title}
    </h1>
  );
}

function Loading(): ReactNode {
  const isLoading = useView((view) => view.isLoading());
  return (
    <div className="journey-loading" role="status">
      {isLoading && <span>{TEXTS.loading}</span>}
    </div>
  );
}
