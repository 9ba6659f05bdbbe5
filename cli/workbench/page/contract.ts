import type { ComponentType } from 'react';
import type { Path, Position } from '../../../engine/compiler/finding.ts';
import type { JsonObject } from '../../../engine/runtime/index.ts';
import type { Beginning, Courier, Moment, Picked, PreviewVisit, Transport } from '../preview/contract.ts';
import type { BuildSummary, Folder } from '../server/routes.ts';
import type { Change } from '../server/writer.ts';
import type { Signal } from './signal.ts';

/** A tab of the dock. */
export interface Panel {
  id: string;
  title: string;
  /** Drawn only while its tab is chosen, so whatever must last belongs outside it. */
  View: ComponentType;
  /** Always drawn, after the tab's title. */
  Badge?: ComponentType;
}

/** The journey that runs beside the editor. */
export interface Preview {
  /** `null` until a version of the journey has compiled. */
  visit: Signal<PreviewVisit | null>;
  picked: Signal<Picked | null>;
  /** For every later request and upload. */
  setTransport: (transport: Transport, courier: Courier) => void;
  /** Lays settings over the journey's `config`, in place of any earlier ones. The visit keeps its screen and answers. */
  setConfig: (config: JsonObject) => void;
  restart: (beginning?: Beginning) => void;
  /** Draws the page as it was after a moment, to be looked at only. `null` goes back to the live visit. */
  lookBack: (moment: Moment | null) => void;
  lookingAt: Signal<Moment | null>;
}

/** All that a panel may know of the page. */
export interface Workbench {
  /** The files on disk. It changes at every save, whoever made it. */
  folder: Signal<Folder>;
  /** It changes once the files have been compiled. Its `id` changes only if the journey itself has. */
  build: Signal<BuildSummary>;
  /** The screen, dialog or block that is chosen in the outline, as a path into the whole journey. */
  selection: Signal<Path | null>;
  preview: Preview;
  /** One step of Undo. It asks before it overwrites, shows any fault itself, and says whether the files were written. */
  write: (label: string, changes: Change[]) => Promise<boolean>;
  /** Shows a file's JSON, with the cursor at a position or at a path within the file. */
  open: (place: Position | { file: string; path?: Path }) => void;
  /** Takes the preview to a screen or a dialog along a real path. The panels supply it. */
  goTo: ((step: string) => Promise<void>) | undefined;
  showPanel: (id: string) => void;
  /** Shows a short message, which is also read out. */
  notify: (message: string, tone?: 'info' | 'error') => void;
}
