import type { Scope } from '../model/places.ts';
import { type Extras, textOf } from '../model/reading.ts';
import { hasRemoteText, remoteText } from '../model/remote-text.ts';
import { isolated, translationOf } from '../model/translated.ts';
import { urlOf } from '../model/urls.ts';
import type { World } from '../model/world.ts';
import type { Rich } from '../program/blocks.ts';
import { rewordRich } from './reworded-rich.ts';
import type { RichView } from './types.ts';

export function richView(world: World, rich: Rich, scope: Scope, extras?: Extras): RichView {
  const shown = translationOf(world, rich);
  const worded = hasRemoteText(world, scope)
    ? rewordRich(shown, (wording) => remoteText(world, scope, wording))
    : shown;
  return filled(world, worded, scope, extras);
}

function filled(world: World, rich: Rich, scope: Scope, extras?: Extras): RichView {
  return rich.flatMap((node): RichView => {
    if (typeof node === 'string') return [node];
    if ('op' in node) return [isolated(world, textOf(world, node, scope, extras))];
    const children = filled(world, node.children, scope, extras);
    if (!node.url) return [{ tag: node.tag, children }];
    const href = urlOf(world, node.url, 'follow', scope, extras);
    return href === null ? children : [{ tag: node.tag, href, children }];
  });
}
