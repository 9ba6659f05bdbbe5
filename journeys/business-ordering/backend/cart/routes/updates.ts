import type { FastifyRequest } from 'fastify';
import type { Implement } from '../../contract/bind.ts';
import type { CartChange, CartUpdateRequest } from '../../contract/cart.generated.ts';
import { present, yesNo } from '../../contract/values.ts';
import { addTechTeamUser, setWebListing } from '../changes/add-ons.ts';
import { checkOld } from '../changes/picks.ts';
import { applyUpdate } from '../changes/update.ts';
import { accept911 } from '../changes/voice.ts';
import { planOf } from '../holdings.ts';
import { available } from '../refusal.ts';
import { labelOf } from '../wire/labels.ts';
import type { CartDesk } from './desk.ts';

export function updateRoutes(implement: Implement, { edit }: CartDesk): void {
  const update = (request: FastifyRequest, ProductType: CartUpdateRequest['ProductType'], ModelPost: CartChange) =>
    edit(request, (cart) => applyUpdate(cart, { ProductType, ModelPost }));

  implement('updateCart', (request) => update(request, request.body.ProductType, request.body.ModelPost));
  implement('updateFibre', (request) => update(request, 'FIOSDATA', request.body));
  implement('updateHsi', (request) => update(request, 'HSIDATA', request.body));
  implement('updatePhone', (request) => update(request, 'VOICE', request.body));
  implement('updateBdv', (request) => update(request, 'BDV', request.body));
  implement('updateTv', (request) => update(request, 'TV', request.body));

  implement('accept911', async (request) => {
    const accepted = request.body.IsAccepted === 'Y' && request.body.IsChecked !== 'N';
    const { Status, ...outcome } = await edit(request, (cart) => accept911(cart, accepted));
    const IsAccepted = yesNo(outcome.planDetails.selections.accepted911);
    return { APIStatus: Status === 'SUCCESS' ? 'Success' : 'Failure', IsAccepted, ...outcome };
  });

  implement('addTechTeamUser', (request) => edit(request, (cart) => addTechTeamUser(cart, request.body)));

  implement('checkWebListing', async (request) => {
    const { ErrorCode, ErrorMessage, planDetails } = await edit(request, (cart) => setWebListing(cart, request.body));
    const listing = planDetails.selections.webListing;
    if (ErrorMessage !== undefined || !listing) {
      return {
        success: false,
        potentialDuplicate: false,
        message: ErrorMessage ?? '',
        ErrorCode,
        ErrorMessage,
        planDetails,
      };
    }
    return { success: true, potentialDuplicate: !listing.approved, message: listing.message, planDetails };
  });

  implement('storeBroadbandLabel', (request) =>
    edit(request, (cart, before) => {
      checkOld(present(request.body.planId), cart.selections.planId);
      cart.selections.label = labelOf(cart, available(planOf(cart)));
      // This follows a change of plan unasked, so the note about that change stays.
      cart.removed = before.removed;
    }),
  );
}
