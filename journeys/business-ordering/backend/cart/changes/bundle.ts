import type { BundleRequest, VoiceKind } from '../../contract/cart.generated.ts';
import { present } from '../../contract/values.ts';
import { tvPlansOnSale } from '../holdings.ts';
import { findMix, newLine, withMix, type Mix } from '../mix.ts';
import { available, inRange } from '../refusal.ts';
import type { Basket, Selections } from '../selections.ts';

export type VoiceOperation =
  'selectStandaloneBdv' | 'selectBdvBundle' | 'selectHsiPhoneBundle' | 'selectPreferredVoice';

/** The operation that selects a mix with phone service in it. */
export function voiceOperationFor({ site }: Basket, { planId, voice, tv }: Mix): VoiceOperation {
  if (voice !== 'PHONE') return planId === null && !tv ? 'selectStandaloneBdv' : 'selectBdvBundle';
  return planId !== null && !site.fibre ? 'selectHsiPhoneBundle' : 'selectPreferredVoice';
}

export function setBundle(basket: Basket, id: string | null): void {
  const before = basket.selections.voice?.kind;
  basket.selections = withMix(basket, available(findMix(basket, id ?? 'NONE'))).selections;
  if (before) keepEquipment(basket.selections, before);
}

/** The arrow keys choose each kind that they pass, so a visit to standard phone must not cost the phones. */
function keepEquipment({ voice, picks }: Selections, before: VoiceKind): void {
  if (!voice || voice.kind === before) return;
  if (voice.kind === 'PHONE') {
    voice.setAside = {
      equipmentChoice: voice.equipmentChoice,
      phones: picks.filter(({ group }) => group === 'phones'),
    };
  } else if (voice.setAside) {
    voice.equipmentChoice = voice.setAside.equipmentChoice;
    picks.push(...voice.setAside.phones);
    delete voice.setAside;
  }
}

export function setTvPlan(basket: Basket, id: string): void {
  available(basket.selections.tv).planId = available(tvPlansOnSale(basket).find((plan) => plan.id === id)).id;
}

export function changeBundle(basket: Basket, request: BundleRequest): void {
  const bundleId = present(request.bundleID);
  if (bundleId) setBundle(basket, bundleId);

  const { selections, catalogue } = basket;
  selections.contract = request.contract ?? selections.contract;
  const tvId = present(request.tvID);
  if (tvId && selections.tv) setTvPlan(basket, tvId);

  const count = present(request.nLines?.toString());
  const { voice } = selections;
  if (!count || !voice) return;
  const length = inRange(/^\d+$/.test(count) ? Number(count) : NaN, 1, catalogue.voice.maxLines, 'Phone lines');
  voice.lines = Array.from({ length }, (_, index) => voice.lines[index] ?? newLine(basket));
}
