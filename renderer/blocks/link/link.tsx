import type { ReactNode } from 'react';
import { PageLink } from '../../page/page-link.tsx';
import { useVisit } from '../../visit-context.ts';
import type { BlockProps } from '../block-props.ts';
import { Anchor } from '../rich.tsx';

export function Link({ block: { key, label, look, href, screen } }: BlockProps<'link'>): ReactNode {
  const { send } = useVisit();
  if (href === null) return <p>{label}</p>;
  const shared = { className: 'journey-button', 'data-look': look, children: label };
  return screen === null ? (
    <Anchor {...shared} href={href} />
  ) : (
    <PageLink {...shared} path={href} onFollow={() => send({ type: 'press', key })} />
  );
}
