import { use, useEffect, useId, useMemo, type ReactNode } from 'react';
import type { BrowserVisit } from '../browser/browser-visit.ts';
import { Dialogs } from '../dialog/dialogs.tsx';
import { Layers } from '../dialog/layers.tsx';
import { SchemaForm } from '../form/schema-form.tsx';
import { LanguageContext, useLanguage, useTexts } from '../texts.ts';
import { useView, useVisit, VisitContext } from '../visit-context.ts';
import { BackLink } from './back-link.tsx';
import { ErrorBar } from './error-bar.tsx';
import { ErrorSummary } from './error-summary.tsx';
import { Frame } from './frame.tsx';
import { HostContext, Landmark, ScreenTitle } from './host.tsx';
import { Loading } from './loading.tsx';
import { PageEffects } from './page-effects.ts';
import { Header, Region } from './shell.tsx';

/** Draws a running visit. Nothing here subscribes to it: each part does so by itself. */
export function Journey({ visit, idPrefix }: { visit: BrowserVisit; idPrefix?: string }): ReactNode {
  const unique = useId();
  const prefix = idPrefix ?? unique;
  const drawn = useMemo(() => ({ ...visit, idOf: (key: string) => prefix + encodeURIComponent(key) }), [visit, prefix]);
  return (
    <VisitContext value={drawn}>
      <InLanguage>
        <Layers>
          <Page />
          <PageEffects />
        </Layers>
      </InLanguage>
    </VisitContext>
  );
}

function InLanguage({ children }: { children: ReactNode }): ReactNode {
  return <LanguageContext value={useView((view) => view.language())}>{children}</LanguageContext>;
}

function Page(): ReactNode {
  const { program } = useVisit();
  const id = useView((view) => view.screen().id);
  const language = useLanguage();
  return (
    <Frame language={language} screen={id} header={<Header />}>
      <Landmark tag="main" className="journey-main">
        <ErrorBar layer={null} />
        <Region name="above" />
        <BackLink />
        <div className="journey-columns">
          <div className="journey-sheet journey-stack">
            <Problems />
            {/* A new heading for each screen is announced even when the last one still had the focus. */}
            <Title key={`title:${id}`} />
            <SchemaForm key={id} form={program.screens.find(({ step }) => step === id)?.form} />
          </div>
          <Region name="aside" />
        </div>
        <Loading layer={null} />
      </Landmark>
      <Region name="footer" />
      <Dialogs />
    </Frame>
  );
}

function Problems(): ReactNode {
  const problems = useView((view) => view.problems());
  const title = useView((view) => view.screen().errorTitle);
  return <ErrorSummary layer={null} problems={problems} title={title} />;
}

function Title(): ReactNode {
  const { idOf } = useVisit();
  const { errorPrefix } = useTexts();
  const journeyTitle = useLanguage().title;
  const title = useView((view) => view.screen().title);
  const hasProblems = useView((view) => view.problems().length > 0);
  const ownsPage = use(HostContext) === null;

  useEffect(() => {
    if (!ownsPage) return;
    const whole = title === journeyTitle ? title : `${title} – ${journeyTitle}`;
    document.title = hasProblems ? `${errorPrefix} ${whole}` : whole;
  }, [title, hasProblems, journeyTitle, errorPrefix, ownsPage]);

  return (
    <ScreenTitle id={idOf(':heading')} tabIndex={-1}>
      {title}
    </ScreenTitle>
  );
}
