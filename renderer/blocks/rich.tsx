import { useSyncExternalStore, type ComponentProps, type ReactNode } from 'react';
import type { RichView } from '../../engine/runtime/index.ts';
import { useView, useVisit } from '../visit-context.ts';

/** Formatted text. Its strings are only ever text nodes. */
export function Rich({ text }: { text: RichView }): ReactNode {
  return text.map((node, index) => {
    if (typeof node === 'string') return node;
    const { tag: Tag, href, children } = node;
    if (Tag === 'br') return <br key={index} />;
    const content = <Rich text={children} />;
    return Tag === 'a' ? (
      <Anchor key={index} href={href}>
        {content}
      </Anchor>
    ) : (
      <Tag key={index}>{content}</Tag>
    );
  });
}

/** A link that an author wrote. A bare `#fragment` means this screen, though the page's base is the journey's root. */
export function Anchor({ href, ...rest }: ComponentProps<'a'>): ReactNode {
  return href?.startsWith('#') ? <FragmentAnchor {...rest} href={href} /> : <a {...rest} href={href} />;
}

function FragmentAnchor({ href, ...rest }: ComponentProps<'a'> & { href: string }): ReactNode {
  const { navigation, subscribe } = useVisit();
  // A new screen's address is set only after the visit's listeners have been told.
  useView((view) => view.screen().id);
  const url = useSyncExternalStore(subscribe, navigation.url, navigation.url);
  return <a {...rest} href={navigation.href(url) + href} />;
}
