import { use, type MouseEvent, type ReactNode } from 'react';
import type { View } from '../../engine/runtime/index.ts';
import type { ShellRegion } from '../../engine/runtime/program/program.ts';
import { Blocks } from '../blocks/block.tsx';
import { useLanguage, useTexts } from '../texts.ts';
import { useView, useVisit } from '../visit-context.ts';
import { Brand } from './frame.tsx';
import { HostContext, Landmark } from './host.tsx';
import { Languages } from './languages.tsx';

export function Header(): ReactNode {
  const texts = useTexts();
  const { idOf, navigation } = useVisit();
  const { title } = useLanguage();
  const hasOwn = useView((view) => view.shell().header.length > 0);
  const host = use(HostContext);
  const headingId = idOf(':heading');

  function skip(event: MouseEvent): void {
    event.preventDefault();
    document.getElementById(headingId)?.focus();
  }

  return (
    <>
      {host === null && (
        <a className="journey-skip" href={`${navigation.href(navigation.url())}#${headingId}`} onClick={skip}>
          {texts.skip}
        </a>
      )}
      {!host?.choosesLanguage && <Languages />}
      {hasOwn ? <Region name="header" /> : <Brand title={title} />}
    </>
  );
}

const WRAPPERS = { above: 'div', aside: 'div', footer: 'footer' } as const;

/** Draws nothing while all its blocks are hidden, so that it takes no room. */
export function Region({ name }: { name: ShellRegion }): ReactNode {
  const keys = useView((view) => view.shell()[name]);
  const isShown = useView((view) => showsSomething(view, view.shell()[name]));
  if (!isShown) return null;
  const blocks = (
    <div className="journey-region journey-stack">
      <Blocks keys={keys} />
    </div>
  );
  if (name === 'header') return blocks;
  return (
    <Landmark tag={WRAPPERS[name]} className={`journey-${name}`}>
      {blocks}
    </Landmark>
  );
}

function showsSomething(view: View, keys: readonly string[]): boolean {
  return keys.some((key) => {
    const block = view.block(key);
    const isBare = block?.type === 'each' || (block?.type === 'group' && block.title === null && !block.custom);
    return isBare ? showsSomething(view, block.blocks) : block !== null;
  });
}
