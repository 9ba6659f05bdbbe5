import { useEffect, useLayoutEffect, useRef, useState, type RefObject } from 'react';
import { howLoaded, type How } from '../../renderer/browser/arrival.ts';
import type { Contents } from '../contents.ts';
import { prefixOf } from './navigation.ts';
import { takePlace } from './places.ts';
import type { JourneyProps } from './props.ts';
import { startEmbedded, type EmbeddedVisit } from './start-embedded.ts';

interface Attempt {
  /** Differs from one start to the next. */
  key: number;
  /** Nothing, if it failed. */
  started?: EmbeddedVisit;
}

const startedOnThisPage = new Set<string>();

/** Mounting again is as following a link, and starting again while mounted is as a reload. */
function howReached(id: string, isRestart: boolean): How {
  const isFirst = !startedOnThisPage.has(id);
  startedOnThisPage.add(id);
  if (isRestart) return 'reload';
  return isFirst ? howLoaded() : 'load';
}

/** Runs a visit for as long as it is mounted. A change of journey or settings starts it again from what it stored. */
export function useEmbeddedVisit(
  journey: Contents,
  props: JourneyProps,
  root: RefObject<HTMLElement | null>,
): { attempt: Attempt | undefined; startAgain: () => void } {
  const { router, server, locale, name } = props;
  const [attempt, setAttempt] = useState<Attempt>();
  const [restarts, setRestarts] = useState(0);
  const latest = useRef(props);
  const last = useRef<{ place: string; restarts: number }>(undefined);
  const where = `${router ? prefixOf(router.base) : ''}:${name ?? ''}`;
  const settings = JSON.stringify([props.config, server, router === undefined]);

  useLayoutEffect(() => void (latest.current = props));

  useEffect(() => {
    const ending = new AbortController();
    const until = ending.signal;

    async function start(element: HTMLElement): Promise<EmbeddedVisit | undefined> {
      // StrictMode mounts twice at once, and only the second may make calls.
      await Promise.resolve();
      if (until.aborted) return undefined;
      const before = last.current;
      const place = takePlace(`${journey.id}:${where}`, before?.place, until);
      last.current = { place, restarts };
      const how = howReached(place, before?.place === place);
      const isAfresh = restarts > (before?.restarts ?? 0);
      return startEmbedded(journey, { props: () => latest.current, element, place, how, isAfresh, until });
    }

    function show(started?: EmbeddedVisit): void {
      if (!until.aborted) setAttempt((before) => ({ key: (before?.key ?? 0) + 1, started }));
    }

    if (root.current) {
      start(root.current).then(show, (error: unknown) => {
        show();
        (latest.current.onError ?? console.error)(error);
      });
    }
    return () => ending.abort();
  }, [journey, where, settings, restarts, root]);

  const started = attempt?.started;
  useEffect(() => started?.navigation.follow(), [started, router?.url]);
  useEffect(() => {
    if (locale !== undefined) started?.visit.send({ type: 'language', locale });
  }, [started, locale]);

  return { attempt, startAgain: () => setRestarts(restarts + 1) };
}
