import { createContext, use, type ComponentProps, type ReactNode } from 'react';
import { useHeadingLevel } from '../page/host.tsx';

const TAGS = ['h2', 'h3', 'h4', 'h5', 'h6'] as const;
const Depth = createContext(0);

/** A container's title, one level below that of the container around it. */
export function Title(props: ComponentProps<'h2'>): ReactNode {
  const depth = use(Depth);
  const Tag = TAGS[depth] ?? 'h6';
  return <Tag className="journey-heading" aria-level={useHeadingLevel(depth + 2)} {...props} />;
}

/** Wraps what a `Title` is about. */
export function UnderTitle({ title, children }: { title: string | null; children: ReactNode }): ReactNode {
  const depth = use(Depth);
  return <Depth value={title === null ? depth : depth + 1}>{children}</Depth>;
}

/** A dialog's own title is of the second level, wherever on the page it is drawn from. */
export function UnderDialogTitle({ children }: { children: ReactNode }): ReactNode {
  return <Depth value={1}>{children}</Depth>;
}
