import type { ReactNode } from 'react';
import type { Language } from '../../engine/runtime/language/language.ts';

interface Props {
  language: Language;
  screen?: string;
  /** In place of the journey's title. */
  header?: ReactNode;
  children: ReactNode;
}

/** The theme's root, and the header that every screen shares. */
export function Frame({ language: { title, locale, direction }, screen, header, children }: Props): ReactNode {
  return (
    <div className="journey" lang={locale} dir={direction} data-screen={screen}>
      <header className="journey-header">{header ?? <Brand title={title} />}</header>
      {children}
    </div>
  );
}

export function Brand({ title }: { title: string }): ReactNode {
  return <p className="journey-brand">{title}</p>;
}
