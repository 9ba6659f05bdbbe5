import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { useVisit } from '../visit-context.ts';

interface Props extends Omit<ComponentProps<'a'>, 'href' | 'onClick'> {
  /** Within the journey. */
  path: string;
  onFollow: () => void;
}

/** A real link that the engine follows without a page load, unless the visitor asks for a new tab or window. */
export function PageLink({ path, onFollow, ...rest }: Props): ReactNode {
  const { navigation } = useVisit();

  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    onFollow();
  }

  return <a {...rest} href={navigation.href(path)} onClick={follow} />;
}
