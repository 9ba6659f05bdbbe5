import { isList, isObject, isSame, type Json, member } from '../expression/json.ts';
import { fieldsNamed, isPresent, liveValue, type Named } from '../runtime/model/answers.ts';
import { textOf } from '../runtime/model/reading.ts';
import { rowScopes } from '../runtime/model/shown.ts';
import { isOnWayTo } from '../runtime/model/way.ts';
import { wordingOf } from '../runtime/model/wording.ts';
import type { World } from '../runtime/model/world.ts';
import type { ScreenInfo } from '../runtime/program/outline.ts';
import type { RefusalError } from '../runtime/service/wire.ts';
import { notOnOffer } from './errors.ts';

const MAX_NAME_LENGTH = 100;

/** Options may have changed places since the page was loaded, which changes no choice. */
function isSameChoice(live: Json, sent: Json): boolean {
  if (!isList(live) || !isList(sent)) return isSame(live, sent);
  return live.length === sent.length && live.every((item) => sent.some((each) => isSame(item, each)));
}

export function unknownField(world: World, name: string): RefusalError {
  const field = name.slice(0, MAX_NAME_LENGTH);
  return { field, message: wordingOf(world).server.unknownField(field) };
}

/**
 * The answers that were sent and are not live: to no question, to one that was not asked, or not on offer. Those on
 * screens after `reached` are passed over, as a fault there has closed them.
 */
export function straysIn(world: World, sent: Json, end: ScreenInfo, reached: ScreenInfo): RefusalError[] {
  function inGroup({ node, row }: Named, value: Json, prefix: string): RefusalError[] {
    if (!isObject(value)) return [unknownField(world, prefix.slice(0, -1))];
    return Object.keys(value).flatMap((key) => {
      const child = node.children.get(key);
      if (!child) return [unknownField(world, prefix + key)];
      const inner = member(value, key);
      if (inner === null) return [];
      const named = { node: child, row };
      return child.fields.length > 0 ? inField(named, inner, prefix + key) : inGroup(named, inner, `${prefix}${key}.`);
    });
  }

  function inField(named: Named, value: Json, name: string): RefusalError[] {
    const places = fieldsNamed(world, named);
    const place = places.find(
      (each) => !each.block.sensitive && isPresent(world, each) && isOnWayTo(world, each.scope.screen, end),
    );
    if (!place) {
      const [first] = places;
      if (!first || (reached !== end && places.some(({ scope }) => scope.screen.order > reached.order))) return [];
      const label = textOf(world, first.block.label, first.scope);
      return [{ field: name, message: wordingOf(world).server.notAsked(label) }];
    }
    const node = place.info.row;
    const matches = ['checkboxes', 'quantities'].includes(place.block.type) ? isSameChoice : isSame;
    if (!node) return matches(liveValue(world, place), value) ? [] : [notOnOffer(world, place)];
    const rows = rowScopes(world, place);
    if (!isList(value) || value.length !== rows.length) return [notOnOffer(world, place)];
    return rows.flatMap((row, index) => inGroup({ node, row }, member(value, index), `${name}.${index}.`));
  }

  return inGroup({ node: world.outline.answers, row: null }, sent, '');
}
