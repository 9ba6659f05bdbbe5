import type { JsonObject } from '../../../engine/runtime/index.ts';
import type { Renames } from '../edits/rename/migration.ts';
import type { Beginning, Courier, Moment, Picked, PreviewVisit, Transport } from './contract.ts';

/** What the workbench's page does for the frame that holds the preview. */
export interface Stage {
  transport: () => Transport | null;
  courier: () => Courier | null;
  /** Whether a click only points at something, and is kept from the journey. */
  isInspecting: () => boolean;
  onVisit: (visit: PreviewVisit) => void;
  /** `how` is `act` for a click on a button or a link, which is likelier to mean "go on" than "show me this". */
  onPick: (picked: Picked, how: 'inspect' | 'touch' | 'act') => void;
  onAddress: (address: Address) => void;
  onLeave: (url: string) => void;
  onCrash: (message: string) => void;
  /** Keys pressed in the frame do not reach the page by themselves. */
  onKey: (event: KeyboardEvent) => void;
}

export interface Address {
  url: string;
  canGoBack: boolean;
  canGoForward: boolean;
}

/** What the frame does for the page. */
export interface Player {
  /** Fetches the last good build, and carries the visit over to it. */
  load: (renames?: Renames) => Promise<void>;
  restart: (beginning: Beginning) => void;
  setConfig: (config: JsonObject) => void;
  lookBack: (moment: Moment | null) => void;
  /** Loads a path within the journey, as a link from elsewhere would. */
  visit: (url: string) => void;
  /** As the browser's Back and Forward. */
  travel: (delta: 1 | -1) => void;
  /** Outlines the blocks with these ids. */
  highlight: (blockIds: readonly string[]) => void;
}

declare global {
  interface Window {
    /** On the frame's window, once its script has run. */
    createPlayer?: (stage: Stage) => Player;
  }
}
