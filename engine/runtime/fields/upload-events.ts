import type { Json } from '../../expression/json.ts';

/** A file that the visitor chose. Its bytes stay with the page, which knows it by `ref`. */
export interface ChosenFile {
  ref: string;
  name: string;
  size: number;
}

/** The page sends each attached file that the view then lists as `sending`, and reports how that went. */
export type UploadEvent =
  /** Attaching a `ref` again retries it. */
  | { type: 'attach'; key: string; files: readonly ChosenFile[] }
  /** Removes a file, or cancels its upload. `ref` is from the view. */
  | { type: 'detach'; key: string; ref: string }
  /** `status` is 0 when there was no reply. The field need not be on show. */
  | { type: 'uploaded'; key: string; ref: string; status: number; body?: Json };
