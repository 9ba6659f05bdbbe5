import type { Product } from '../data/catalogue.ts';
import { hasCordlessBase, holds, onSale, planOf, tvPlanOf, tvPlansOnSale } from './holdings.ts';
import { newLine, voiceServicesAt } from './mix.ts';
import type { Basket, Pick, Voice } from './selections.ts';

/**
 * Drops whatever no longer fits the services in the basket or the catalogue, changing the selections in place.
 * Gives the names of what the visitor will miss.
 */
export function settle(basket: Basket): string[] {
  const { selections } = basket;
  const withdrawn = selections.planId !== null && !planOf(basket);
  if (withdrawn) selections.planId = null;
  if (!voiceServicesAt(basket).some(({ kind }) => kind === selections.voice?.kind)) selections.voice = null;
  const removed = [
    ...(withdrawn ? ['an internet plan that is no longer sold'] : []),
    ...settleTv(basket),
    ...settlePicks(basket),
  ];
  if (selections.voice) settleVoice(basket, selections.voice);
  if (!holds(basket, 'techTeam')) selections.techTeamUser = null;
  if (!holds(basket, 'webPresence')) selections.webListing = null;
  const { label, planId, contract } = selections;
  if (label?.planId !== planId || label.contract !== contract) selections.label = null;
  return removed;
}

function settleTv(basket: Basket): string[] {
  const { tv } = basket.selections;
  if (!tv) return [];
  if (!basket.catalogue.tv.views.some(({ id }) => id === tv.view)) tv.view = null;
  const plan = tvPlanOf(basket);
  if (plan && tvPlansOnSale(basket).includes(plan)) return [];
  tv.planId = basket.catalogue.tv.defaultPlan;
  return plan ? [plan.name] : [];
}

function settlePicks(basket: Basket): string[] {
  const { selections, catalogue } = basket;
  const packs = selections.picks.filter(({ group }) => group === 'customPacks');
  const surplus = packs.slice(tvPlanOf(basket)?.customPacks ?? 0);
  const fits = (pick: Pick, product: Product) =>
    onSale(basket, pick.group).includes(product) &&
    !surplus.includes(pick) &&
    (product.handsetRole !== 'additional' || hasCordlessBase(basket));

  const removed: string[] = [];
  selections.picks = selections.picks.flatMap((pick) => {
    const product = catalogue.products[pick.group].find(({ id }) => id === pick.id);
    if (!product) return [];
    if (fits(pick, product)) return [{ ...pick, quantity: Math.min(pick.quantity, product.max ?? 1) }];
    if (!product.none) removed.push(product.name);
    return [];
  });
  return removed;
}

function settleVoice(basket: Basket, voice: Voice): void {
  const { linePlans, maxLines } = basket.catalogue.voice;
  const blank = newLine(basket);
  voice.lines = voice.lines.slice(0, maxLines).map((line, index) => ({
    ...(voice.kind === 'BDVW' ? line : blank),
    number: line.number,
    planId: index > 0 && linePlans.some(({ id }) => id === line.planId) ? line.planId : blank.planId,
  }));
  if (!holds(basket, 'faxLines')) voice.faxNumber = null;
  if (voice.kind !== 'BDVW') Object.assign(voice, { equipmentVisited: false, featuresVisited: false });
  if (voice.kind === 'PHONE') Object.assign(voice, { accepted911: false, equipmentChoice: null });
  else voice.listing.YellowPageHeading = null;
}
