import type { JSONPath } from 'jsonc-parser';
import type { Catalogue, Product } from './catalogue-types.ts';
import { checkDiscounts } from './discount-checks.ts';
import { repeats, unless, type Fault } from './faults.ts';
import { PLACEHOLDERS, placeholdersIn, type TextKind } from './placeholders.ts';
import { GROUP_NAMES, GROUPS, type Group, type Service } from './product-groups.ts';

const BUNDLE_MIXES = ['BDV+fibre', 'PHONE+fibre', 'PHONE+hsi', 'fibre+tv', 'BDV+fibre+tv', 'PHONE+fibre+tv'];
const NEEDED_ATTRIBUTE: Partial<Record<Group, keyof Product>> = {
  routers: 'ownership',
  ipAddresses: 'ipType',
  phones: 'phoneType',
};
const PRICE_OF_ROUTER = { rent: 'monthlyCents', buy: 'oneTimeCents', own: 'none' } as const;

/** Finds what the schema cannot: repeats, names that refer to nothing, and orders that could never be finished. */
export function checkCatalogue(catalogue: Catalogue): Fault[] {
  return [
    ...repeatedIds(catalogue),
    ...checkPlans(catalogue),
    ...checkTv(catalogue),
    ...checkOffers(catalogue),
    ...checkRequiredChoices(catalogue),
    ...checkDiscounts(catalogue),
    ...checkCheckout(catalogue),
    ...GROUP_NAMES.flatMap((group) => checkGroup(catalogue, group)),
  ];
}

const ids = (list: { id: string }[]): string[] => list.map(({ id }) => id);

function known(path: JSONPath, name: string, names: readonly string[], what: string): Fault[] {
  return unless(names.includes(name), path, `"${name}" is not ${what}. Use one of: ${names.join(', ')}.`);
}

function checkText(path: JSONPath, text: string, kind: TextKind): Fault[] {
  return placeholdersIn(text).flatMap((name) => known(path, name, PLACEHOLDERS[kind], 'a placeholder here'));
}

function repeatedIds({ plans, voice, tv, webListings, banners, recommendations }: Catalogue): Fault[] {
  const kinds = voice.kinds.map(({ kind }) => kind);
  return [
    ...repeats(['plans'], ids(plans)),
    ...repeats(['voice', 'kinds'], kinds),
    ...repeats(['voice', 'linePlans'], ids(voice.linePlans)),
    ...repeats(['voice', 'subscriberTypes'], ids(voice.subscriberTypes)),
    ...repeats(['voice', 'yellowPageHeadings'], ids(voice.yellowPageHeadings)),
    ...repeats(['tv', 'views'], ids(tv.views)),
    ...repeats(['tv', 'plans'], ids(tv.plans)),
    ...repeats(['webListings', 'categories'], ids(webListings.categories)),
    ...repeats(['banners'], ids(banners)),
    ...repeats(['recommendations'], ids(recommendations)),
  ];
}

function checkCheckout({ terms, installation, priceQuotes }: Catalogue): Fault[] {
  const { timeZone, technician, self, siteHealth } = installation;
  const zones = ['UTC', ...Intl.supportedValuesOf('timeZone')];
  const codes = [...technician.slots, ...self.slots].map(({ code }) => code);
  const numbers = priceQuotes.map(({ number }) => number);
  return [
    ...terms.flatMap(({ text }, index) => checkText(['terms', index, 'text'], text, 'legal')),
    ...unless(zones.includes(timeZone), ['installation', 'timeZone'], 'Use a time zone such as "America/New_York".'),
    ...unless(new Set(codes).size === codes.length, ['installation'], 'Give each slot a code of its own.'),
    ...repeats(['installation', 'siteHealth'], ids(siteHealth)),
    ...repeats(['priceQuotes'], numbers),
  ];
}

function checkPlans({ plans }: Catalogue): Fault[] {
  return plans.flatMap(({ id, label }, index) => [
    ...unless(id === id.toLowerCase(), ['plans', index, 'id'], `Write the plan id "${id}" in lower case.`),
    ...label.template.flatMap((text, at) => checkText(['plans', index, 'label', 'template', at], text, 'label')),
  ]);
}

function checkTv({ tv, products }: Catalogue): Fault[] {
  return [
    ...known(['tv', 'defaultPlan'], tv.defaultPlan, ids(tv.plans), 'a TV plan'),
    ...tv.plans.flatMap(({ id, views, customPacks }, index) => [
      ...views.flatMap((view, at) => known(['tv', 'plans', index, 'views', at], view, ids(tv.views), 'a view')),
      ...unless(
        id !== tv.defaultPlan || tv.views.every((view) => views.includes(view.id)),
        ['tv', 'plans', index, 'views'],
        'The default TV plan must list every view.',
      ),
      ...unless(
        !customPacks || products.customPacks.length > 0,
        ['tv', 'plans', index, 'customPacks'],
        'There are no custom packs to pick. Add some under "products".',
      ),
    ]),
  ];
}

function checkOffers(catalogue: Catalogue): Fault[] {
  const { bundles, plans, legal, statementCredit } = catalogue;
  const mixes = bundles.map(({ services }) => services.toSorted().join('+'));
  return [
    ...repeats(['bundles'], mixes),
    ...mixes.flatMap((mix, index) => known(['bundles', index, 'services'], mix, BUNDLE_MIXES, 'a bundle')),
    ...(['banners', 'recommendations'] as const).flatMap((list) =>
      catalogue[list].flatMap(({ plan }, index) =>
        plan === undefined ? [] : known([list, index, 'plan'], plan, ids(plans), 'an internet plan'),
      ),
    ),
    ...legal.flatMap((text, index) => checkText(['legal', index], text, 'legal')),
    ...checkText(['statementCredit', 'text'], statementCredit.text, 'statementCredit'),
    ...statementCredit.campaigns.flatMap(({ from = '', until }, index) =>
      unless(from <= until, ['statementCredit', 'campaigns', index, 'until'], '"until" must not be before "from".'),
    ),
  ];
}

function checkRequiredChoices({ products, servedStates, numbers, plans, voice }: Catalogue): Fault[] {
  const sold: Service[] = [...new Set(plans.map(({ service }) => service)), ...voice.kinds.map(({ kind }) => kind)];
  return [
    ...(['routers', 'listings', 'powerReserve', 'tvEquipment'] as const).flatMap((group) =>
      GROUPS[group].goesWith.flatMap((service) =>
        unless(
          ![...sold, 'tv'].includes(service) ||
            products[group].some(({ soldWith }) => soldWith?.includes(service) ?? true),
          ['products', group],
          `"${service}" cannot be ordered, as nothing in "${group}" is sold with it.`,
        ),
      ),
    ),
    ...products.powerReserve.flatMap(({ id }, index) =>
      known(['products', 'powerReserve', index, 'id'], id, ['Yes', 'No'], 'an answer'),
    ),
    ...servedStates.flatMap((served, index) =>
      unless(
        numbers.areaCodes.some(({ state }) => state === served),
        ['servedStates', index],
        `"${served}" has no phone numbers. Add it to "areaCodes".`,
      ),
    ),
  ];
}

function checkGroup({ products, plans }: Catalogue, group: Group): Fault[] {
  const firstDefault = GROUPS[group].pick === 'one' ? products[group].find((product) => product.default) : undefined;
  const attribute = NEEDED_ATTRIBUTE[group];
  const faults = products[group].flatMap((product, index) => {
    const at = (...keys: JSONPath): JSONPath => ['products', group, index, ...keys];
    const prices = [product.monthlyCents, product.oneTimeCents, product.none || undefined];
    const routerPrice = product.ownership && PRICE_OF_ROUTER[product.ownership];
    return [
      ...unless(
        prices.filter((price) => price !== undefined).length === 1,
        at(),
        `"${product.name}" needs exactly one of "monthlyCents", "oneTimeCents" and "none".`,
      ),
      ...unless(!attribute || attribute in product, at(), `"${attribute}" is missing. Add it.`),
      ...unless(!routerPrice || routerPrice in product, at('ownership'), `This router needs "${routerPrice}".`),
      ...unless(
        !product.instalments || product.oneTimeCents !== undefined,
        at('instalments'),
        'Only "oneTimeCents" can be paid in instalments.',
      ),
      ...unless(
        !product.default || product === firstDefault,
        at('default'),
        'A list can have one default, and only if the visitor picks just one product from it.',
      ),
      ...(product.includedWith ?? []).flatMap((plan, place) =>
        known(at('includedWith', place), plan, ids(plans), 'an internet plan'),
      ),
      ...(product.soldWith ?? []).flatMap((service, place) =>
        known(at('soldWith', place), service, GROUPS[group].goesWith, `a service that "${group}" go with`),
      ),
    ];
  });
  return [...repeats(['products', group], ids(products[group])), ...faults];
}
