import type { BdvChange } from '../../contract/cart.generated.ts';
import { hasCordlessBase, holds, onSale } from '../holdings.ts';
import { available, notAvailable, Refusal } from '../refusal.ts';
import { lineNumbers, type Basket, type Voice } from '../selections.ts';
import { clearGroup, findOnSale, setQuantity } from './picks.ts';

type Mapping = NonNullable<BdvChange['EquipMapping']>[number];

export function changeEquipment(basket: Basket, voice: Voice, { EquipmentChoice, EquipMapping = [] }: BdvChange): void {
  if (voice.kind === 'PHONE') throw notAvailable();
  if (EquipmentChoice === 'NoEquipment' || EquipMapping.some(({ EqpID }) => EqpID === 'NoEquipment')) {
    clearGroup(basket, 'phones');
    voice.equipmentChoice = 'NoEquipment';
    return;
  }

  const extraHandsets = EquipMapping.map((mapping) => mapPhone(basket, mapping));
  if (extraHandsets.some((count) => count > 0) && !hasCordlessBase(basket)) {
    throw new Refusal('NOT_AVAILABLE', 'An additional handset needs a cordless base. Add a base first.');
  }
  if (EquipmentChoice || holds(basket, 'phones')) voice.equipmentChoice = 'Buy';
}

/** Gives the number of additional handsets that it asked for. */
function mapPhone(basket: Basket, { EqpID, Quantity, AddlHandset, TNs }: Mapping): number {
  const { handsetRole } = findOnSale(basket, 'phones', EqpID);
  const numbers = TNs?.map((number) => number.replaceAll('-', ''));
  if (numbers?.some((number) => !lineNumbers(basket.selections).includes(number))) throw notAvailable();
  const quantity = Quantity === undefined ? numbers?.length : (Quantity ?? 0);
  if (quantity !== undefined) setQuantity(basket, 'phones', EqpID, quantity, numbers);

  if (handsetRole === 'base' && AddlHandset !== undefined) {
    const handset = available(onSale(basket, 'phones').find((phone) => phone.handsetRole === 'additional'));
    setQuantity(basket, 'phones', handset.id, AddlHandset);
    return AddlHandset;
  }
  if (AddlHandset) throw notAvailable();
  return handsetRole === 'additional' ? (quantity ?? 0) : 0;
}
