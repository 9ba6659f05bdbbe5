import type { ReactNode } from 'react';
import { Difference } from '../code/difference.tsx';
import { useSession } from '../session/session.ts';
import { useSignal } from '../signal.ts';
import { Dialog } from '../ui/dialog.tsx';

export function ConflictDialog(): ReactNode {
  const dispute = useSignal(useSession().dispute);
  if (!dispute) return null;
  const { conflicts, settle } = dispute;
  return (
    <Dialog
      isWide
      title={conflicts.length === 1 ? 'This file has changed on disk' : 'These files have changed on disk'}
      action="Overwrite with mine"
      onSubmit={() => settle('mine')}
      onClose={() => settle('neither')}
      otherButtons={
        <button type="button" className="button" onClick={() => settle('theirs')}>
          Keep what is on disk
        </button>
      }
    >
      <p>
        Nothing has been written. If you overwrite, the lines marked − are lost and those marked + take their place.
      </p>
      {conflicts.map(({ file, mine, theirs, hash }) => (
        <Difference key={`${hash ?? ''} ${file}`} file={file} before={theirs} after={mine} />
      ))}
    </Dialog>
  );
}
