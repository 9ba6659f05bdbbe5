import type { Expr } from '../../expression/ast.ts';
import { print } from '../../expression/evaluate/index.ts';
import { isList, isObject, member } from '../../expression/json.ts';
import { labelOf, type Offer } from '../fields/options.ts';
import type { Scope } from '../model/places.ts';
import { holds, optionalText, textOf, valueOf } from '../model/reading.ts';
import { translationOf } from '../model/translated.ts';
import { urlOf } from '../model/urls.ts';
import type { World } from '../model/world.ts';
import { present } from './present.ts';
import type { OptionView } from './types.ts';

function featuresOf(world: World, { option, extras }: Offer, scope: Scope): { label: string; hint: string | null }[] {
  const features = option.features && valueOf(world, translationOf(world, option.features), scope, extras);
  return (isList(features) ? features : [])
    .map((feature) =>
      isObject(feature)
        ? { label: print(member(feature, 'label')), hint: print(member(feature, 'hint')) || null }
        : { label: print(feature), hint: null },
    )
    .filter(({ label }) => label !== '');
}

export function optionView(world: World, offer: Offer, scope: Scope, selected: boolean): OptionView {
  const { value, option, extras } = offer;
  const { button, image } = option;
  const text = (expr: Expr | undefined): string | null => optionalText(world, expr, scope, extras);
  const features = featuresOf(world, offer, scope);
  return {
    value,
    label: labelOf(world, offer, scope),
    hint: text(option.hint),
    price: text(option.price),
    badge: text(option.badge),
    features: features.map(({ label }) => label),
    selected,
    ...present({
      featureHints: features.some(({ hint }) => hint !== null) && features.map(({ hint }) => hint),
      wasPrice: text(option.wasPrice),
      note: text(option.note),
      image: image && urlOf(world, image, 'fetch', scope, extras),
      selectLabel: (selected && text(option.selectedLabel)) || text(option.selectLabel),
      button: button && holds(world, button.when, scope, extras) && textOf(world, button.label, scope, extras),
    }),
  };
}
