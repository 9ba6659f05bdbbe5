import type { ComponentType, ReactNode } from 'react';
import type { CustomBlockProps } from '../../renderer/blocks/custom/contract.ts';
import type { CompiledJourney, JourneyTypes, LogEntry, Overrides, Progress } from '../journey.ts';

/** What a journey needs of a host's router. It may be a new object at each render. */
export interface Router {
  /** The path under which the screens lie, such as `/signup`. The host draws the journey for every path below it. */
  base: string;
  /** The current path with its query, such as `/signup/about?plan=large`. */
  url: string;
  navigate: (url: string, options: { replace: boolean }) => unknown;
  /** A link's `href` for a URL, if the two differ, as under a base name or with a hash router. */
  href?: (url: string) => string;
}

type Declared = NonNullable<JourneyTypes['blocks']>[string];

/** What the component of a custom block is given, as in `BlockProps<Blocks['slider']>`. */
export type BlockProps<Block extends Declared = Declared> = CustomBlockProps<Block['props'], Block['fields']>;

type Components<Blocks extends JourneyTypes['blocks']> = {
  [Id in keyof Blocks]?: Blocks[Id] extends Declared ? ComponentType<BlockProps<Blocks[Id]>> : never;
};

export interface JourneyProps<Types extends JourneyTypes = JourneyTypes> {
  journey: CompiledJourney<Types>;
  /** Without one, the journey leaves the address bar alone. */
  router?: Router;
  /** The address of a `journey serve`. Calls with relative URLs, `store`, uploads and mailed links go there. */
  server?: string;
  /** Laid over the journey's `config`, key by key. */
  config?: Overrides<Types['config']>;
  /** The components of the journey's custom blocks. One that is left out draws only the blocks inside it. */
  blocks?: Components<Types['blocks']>;
  /** Sets the language, and hides the journey's own switcher. */
  locale?: string;
  /** Keeps this visit's answers apart from others of the same journey. By default, the order of mounting does. */
  name?: string;
  /** Of a screen's title; 2 by default. */
  headingLevel?: 1 | 2 | 3 | 4 | 5 | 6;
  className?: string;
  /** Drawn on the server, and until the visit has started. */
  fallback?: ReactNode;
  /** Called for the first screen, and at each change of screen. */
  onScreen?: (progress: Progress<Types>) => void;
  /** Called on reaching a final screen, but not on finding the visit there after a reload. */
  onComplete?: (progress: Progress<Types>) => void;
  onLog?: (entry: LogEntry) => void;
  /** The journey could not be started or drawn, and shows its own apology. */
  onError?: (error: unknown) => void;
}
