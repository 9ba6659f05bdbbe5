import type { ReactNode } from 'react';
import { PageLink } from '../../page/page-link.tsx';
import { useTexts } from '../../texts.ts';
import { useVisit } from '../../visit-context.ts';
import type { BlockProps } from '../block-props.ts';
import { classes } from '../classes.ts';
import { Face } from '../icon.tsx';
import { Anchor } from '../rich.tsx';

export function Link({
  block: { key, label, look, icon, newTab, href, screen, style },
}: BlockProps<'link'>): ReactNode {
  const texts = useTexts();
  const { send, idOf, navigation } = useVisit();
  if (href === null) return <p className={classes('journey-paragraph', style)}>{label}</p>;
  const shared = {
    id: idOf(key),
    className: classes('journey-button', style),
    'data-look': look,
    children: (
      <>
        <Face label={label} look={look} icon={icon} />
        {newTab && <span className="journey-hidden"> {texts.newTab}</span>}
      </>
    ),
  };
  if (newTab) {
    return <Anchor {...shared} href={screen === null ? href : navigation.href(href)} target="_blank" rel="noopener" />;
  }
  return screen === null ? (
    <Anchor {...shared} href={href} />
  ) : (
    <PageLink {...shared} path={href} onFollow={() => send({ type: 'press', key })} />
  );
}
