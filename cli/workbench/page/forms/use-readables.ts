import { useEffect, useState } from 'react';
import type { Path } from '../../../../engine/compiler/finding.ts';
import type { Readable } from '../../edits/readables.ts';
import { ask } from '../ask.ts';
import { useSession } from '../session/session.ts';
import { useSignal } from '../signal.ts';

/** What a condition at a path may test. Nothing until it is known; after a save, the old list until the new one is. */
export function useReadables(path: Path): Readable[] | undefined {
  const session = useSession();
  const build = useSignal(session.build);
  const [readables, setReadables] = useState<Readable[]>();
  const place = JSON.stringify(path);
  useEffect(() => {
    let isWanted = true;
    session.files
      .settled()
      .then(() => ask('readables', { path: JSON.parse(place) as Path }))
      .then((found) => isWanted && setReadables(found), session.complain);
    return () => {
      isWanted = false;
    };
  }, [session, place, build]);
  return readables;
}
