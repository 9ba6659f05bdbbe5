import { use, type ReactNode } from 'react';
import type { Language } from '../../engine/runtime/language/language.ts';
import { HostContext, Landmark } from './host.tsx';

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
      <Landmark tag="header" className="journey-header">
        {header ?? <Brand title={title} />}
      </Landmark>
      {children}
    </div>
  );
}

/** A host has its own. */
export function Brand({ title }: { title: string }): ReactNode {
  return use(HostContext) === null && <p className="journey-brand">{title}</p>;
}
