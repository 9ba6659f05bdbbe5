import { filesFrom, type JourneyFiles, lintJourney } from '../../../engine/compiler/index.ts';
import { complete, definitions, hover } from '../../lsp/service/index.ts';
import { rename } from '../edits/rename/rename.ts';

/** A folder as it can be sent to a thread. A file that is not text has only its size. */
export type Parcel = Record<string, string | Uint8Array | number>;

/** The work that is too slow for the thread that serves the preview. */
export const JOBS = { lint: lintJourney, complete, hover, definitions, rename };

export function unpacked(parcel: Parcel): JourneyFiles {
  const texts = Object.entries(parcel).map(([file, content]) => [file, typeof content === 'number' ? '' : content]);
  const files = filesFrom(Object.fromEntries(texts) as Record<string, string | Uint8Array>);
  return { ...files, size: (file) => (typeof parcel[file] === 'number' ? parcel[file] : files.size(file)) };
}
