import { isSame, type Json, member } from '../expression/json.ts';
import { heldEntry } from '../runtime/fields/read-field.ts';
import { basisOf, isPlainBox, lookupOffers, type LookupPlace } from '../runtime/fields/lookup.ts';
import { fullName } from '../runtime/model/answers.ts';
import type { Scope } from '../runtime/model/places.ts';
import { valueOf } from '../runtime/model/reading.ts';
import type { World } from '../runtime/model/world.ts';
import type { Call } from '../runtime/program/actions.ts';
import type { Claim, Proof, RefusalError, Submission } from '../runtime/service/wire.ts';
import { rowOf } from '../runtime/state/state.ts';
import { notOnOffer, searchAgain } from './errors.ts';

/** Whether this server signed that result for those inputs, and lately enough. */
export type IsSigned = (proof: Proof, result: Json) => boolean;

/** Whether a result is what this call gave, for the answers that are being submitted. */
export function isProven(
  world: World,
  { relay }: Call,
  scope: Scope,
  claim: Claim | undefined,
  isSigned: IsSigned,
): boolean {
  const proof = claim?.proof;
  if (!relay || !proof || proof.call !== relay.key) return false;
  const isCurrent = relay.inputs.every(
    ({ read, bound }, index) => !bound || isSame(valueOf(world, read, scope), member(proof.inputs, index)),
  );
  return isCurrent && isSigned(proof, claim.value);
}

/** A search that the browser made by itself cannot be checked, and nor can what `freeText` makes of typed text. */
export function offerError(
  world: World,
  place: LookupPlace,
  { searches }: Submission,
  isSigned: IsSigned,
): RefusalError | undefined {
  const { block, scope, key } = place;
  const value = heldEntry(world, place).chosen?.value ?? null;
  if (value === null || !block.call.relay || block.sensitive || block.mirrors) return undefined;
  const mayBeTyped = block.freeText && (block.chooseWhen === undefined || isPlainBox(world, place));
  if (mayBeTyped && (block.freeText?.op !== 'local' || typeof value === 'string')) return undefined;
  if (block.default && isSame(valueOf(world, block.default, scope), value)) return undefined;
  const claim = rowOf(searches, fullName(world, place));
  const isSearchProven = claim !== undefined && isProven(world, block.call, scope, claim, isSigned);
  if (isSearchProven) {
    const at = block.call.relay.inputs.findIndex(({ read }) => read.op === 'local' && read.name === 'query');
    const query = member(claim.proof?.inputs ?? null, at);
    const search = { query: typeof query === 'string' ? query : '', basis: basisOf(world, place), result: claim.value };
    world.store.setRow('searches', key, { ...search, status: 'done' });
  }
  if (lookupOffers(world, place).some((offer) => isSame(offer.value, value))) return undefined;
  return isSearchProven ? notOnOffer(world, place) : searchAgain(world, place);
}
