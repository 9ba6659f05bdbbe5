import type { TvChange } from '../../contract/cart.generated.ts';
import { present } from '../../contract/values.ts';
import { chosen, tvPlanOf } from '../holdings.ts';
import { available, inRange, Refusal } from '../refusal.ts';
import type { Basket } from '../selections.ts';
import { setTvPlan } from './bundle.ts';
import { pickMany, pickOne, setCounts, swap } from './picks.ts';

const NO_RECORDING = ['000', 'idontwant'];

/** The router and support of a TV change are shared with internet, and `changeInternet` applies them. */
export function changeTv(basket: Basket, change: TvChange): void {
  const { selections, catalogue } = basket;
  const tv = () => available(selections.tv);

  swap(change.ViewSelection, [selections.tv?.view ?? null], (id) => {
    // The terms license one viewing option.
    if (tv().view !== null) tv().termsAccepted = false;
    tv().view = id && available(catalogue.tv.views.find((view) => view.id === id)).id;
  });
  if (change.PeopleCount !== undefined) {
    tv().people = change.PeopleCount === null ? null : inRange(change.PeopleCount, 1, catalogue.tv.maxPeople, 'People');
  }
  if (change.SatelliteOrDish) tv().dish = change.SatelliteOrDish;
  if (change.TOSAccepted) tv().termsAccepted = change.TOSAccepted === 'Y';
  swap(change.PlanSelection, [selections.tv?.planId ?? null], (id) => {
    if (id === null) selections.tv = null;
    else setTvPlan(basket, id);
  });

  setCounts(basket, 'tvEquipment', change.SelectedEquipments);
  if (change.RecordShow !== undefined) {
    const id = present(change.RecordShow);
    pickOne(basket, 'recording', id === undefined || NO_RECORDING.includes(id) ? null : id);
  }
  pickMany(basket, 'internationalPacks', change.InternationalSelection);
  pickMany(basket, 'moviePacks', change.MovieSelection);
  pickMany(basket, 'specialityPacks', change.SpecialitySelection);
  pickMany(basket, 'sportsPacks', change.SportsSelection);
  pickMany(basket, 'customPacks', change.CustomSelection);

  const allowed = tvPlanOf(basket)?.customPacks ?? 0;
  if (change.CustomSelection && chosen(basket, 'customPacks').length > allowed) {
    throw new Refusal('OUT_OF_RANGE', `Your TV plan includes up to ${allowed} of these packs. Uncheck one first.`);
  }
}
