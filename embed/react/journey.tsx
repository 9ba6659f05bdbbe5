import { useMemo, useRef, type ReactNode } from 'react';
import { languageFor } from '../../engine/runtime/language/language.ts';
import { type CustomBlocks, CustomBlocksContext } from '../../renderer/blocks/custom/custom.tsx';
import { crashMessageOf, reportCrash } from '../../renderer/browser/crashes.ts';
import { Boundary, Failure } from '../../renderer/page/failure.tsx';
import { Frame } from '../../renderer/page/frame.tsx';
import { HostContext } from '../../renderer/page/host.tsx';
import { Journey as DrawnJourney } from '../../renderer/page/journey.tsx';
import { contentsOf } from '../contents.ts';
import type { JourneyTypes } from '../journey.ts';
import type { JourneyProps } from './props.ts';
import { useEmbeddedVisit } from './use-embedded-visit.ts';

const NO_BLOCKS: CustomBlocks = {};

/** Runs a journey inside a host's page. On the server it draws only its `fallback`. */
export function Journey<Types extends JourneyTypes>(props: JourneyProps<Types>): ReactNode {
  const { locale, headingLevel = 2, className, fallback, onError } = props;
  const journey = contentsOf(props.journey);
  const root = useRef<HTMLDivElement>(null);
  const { attempt, startAgain } = useEmbeddedVisit(journey, props as unknown as JourneyProps, root);
  const visit = attempt?.started?.visit ?? null;
  const choosesLanguage = locale !== undefined;
  const host = useMemo(() => ({ headingLevel, choosesLanguage }), [headingLevel, choosesLanguage]);
  // The same element each time, so that the host's renders pass the journey by.
  const drawn = useMemo(() => visit && <DrawnJourney visit={visit} />, [visit]);

  function failure(): ReactNode {
    const language = visit?.view.language() ?? languageFor(journey.program, locale);
    return (
      <Frame language={language}>
        <Failure language={language} message={crashMessageOf(visit)} onStartAgain={startAgain} />
      </Frame>
    );
  }

  function report(error: unknown): void {
    if (visit) reportCrash(visit.send, error);
    onError?.(error);
  }

  return (
    <div ref={root} className={className ? `journey-embed ${className}` : 'journey-embed'} data-journey={journey.id}>
      {attempt ? (
        <HostContext value={host}>
          <CustomBlocksContext value={(props.blocks as CustomBlocks | undefined) ?? NO_BLOCKS}>
            <Boundary key={attempt.key} fallback={failure} onError={report}>
              {drawn ?? failure()}
            </Boundary>
          </CustomBlocksContext>
        </HostContext>
      ) : (
        fallback
      )}
    </div>
  );
}
