import { createContext, use, type Context, type ReactNode } from 'react';

/** What differs when a journey lies in someone else's page. */
export interface Host {
  /** Of a screen's title. */
  headingLevel: 1 | 2 | 3 | 4 | 5 | 6;
  choosesLanguage: boolean;
}

/** `null` for a journey that has the page to itself. */
export const HostContext: Context<Host | null> = createContext<Host | null>(null);

/** The `aria-level` that puts a heading of the journey's own outline under the host's. Its tag still sets its look. */
export function useHeadingLevel(own: number): number | undefined {
  const shift = (use(HostContext)?.headingLevel ?? 1) - 1;
  return shift === 0 ? undefined : Math.min(own + shift, 6);
}

interface Props {
  className: string;
  children: ReactNode;
}

/** A host has its own landmarks. */
export function Landmark({ tag, ...props }: Props & { tag: 'header' | 'main' | 'footer' | 'div' }): ReactNode {
  const Tag = use(HostContext) ? 'div' : tag;
  return <Tag {...props} />;
}

export function ScreenTitle(props: { id?: string; tabIndex?: number; children: ReactNode }): ReactNode {
  const Tag = `h${use(HostContext)?.headingLevel ?? 1}` as const;
  return <Tag className="journey-title" {...props} />;
}
