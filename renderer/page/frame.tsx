import type { ReactNode } from 'react';

interface Props {
  title: string;
  locale: string;
  children: ReactNode;
}

/** The theme's root, and the header that every screen shares. */
export function Frame({ title, locale, children }: Props): ReactNode {
  return (
    <div className="journey" lang={locale}>
      <header className="journey-header">
        <p className="journey-brand">{title}</p>
      </header>
      {children}
    </div>
  );
}
