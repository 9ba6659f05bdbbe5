import type { ReactNode } from 'react';
import type { Program } from '../../engine/runtime/index.ts';

interface Props {
  program: Pick<Program, 'title' | 'locale'>;
  screen?: string;
  /** In place of the journey's title. */
  header?: ReactNode;
  children: ReactNode;
}

/** The theme's root, and the header that every screen shares. */
export function Frame({ program: { title, locale }, screen, header, children }: Props): ReactNode {
  return (
    <div className="journey" lang={locale} data-screen={screen}>
      <header className="journey-header">{header ?? <Brand title={title} />}</header>
      {children}
    </div>
  );
}

export function Brand({ title }: { title: string }): ReactNode {
  return <p className="journey-brand">{title}</p>;
}
