import { useEffect, useRef, useState, type ComponentProps, type ReactNode } from 'react';

/** A box whose one child may be too big for it. Only then does the keyboard need to stop on it. */
export function Scroller({ label, ...rest }: ComponentProps<'div'> & { label: string }): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const [scrolls, setScrolls] = useState(false);

  useEffect(() => {
    const box = ref.current;
    if (box === null) return;
    const observer = new ResizeObserver(() =>
      setScrolls(box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight),
    );
    for (const element of [box, ...box.children]) observer.observe(element);
    return () => observer.disconnect();
  }, []);

  return <div ref={ref} {...rest} {...(scrolls && { role: 'group', 'aria-label': label, tabIndex: 0 })} />;
}
