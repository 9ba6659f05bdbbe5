import type { FastifyRequest } from 'fastify';
import type { Context } from '../../context.ts';
import type { Implement } from '../../contract/bind.ts';
import type { BundleRequest, NumberList, VoiceReply } from '../../contract/cart.generated.ts';
import type { Db } from '../../database/tables.ts';
import { endSession } from '../../visits/sessions.ts';
import { editCart } from '../change.ts';
import { changeBundle, voiceOperationFor, type VoiceOperation } from '../changes/bundle.ts';
import { mixOf } from '../mix.ts';
import { notAvailable } from '../refusal.ts';
import { noSelections } from '../selections.ts';
import { defaultSelections, PLAIN_ORIGIN } from '../start.ts';
import type { CartDesk } from './desk.ts';

export function bundleRoutes(implement: Implement, context: Context, desk: CartDesk): void {
  implement('selectBundle', async (request, reply) => {
    const outcome = await desk.edit(request, (cart) => changeBundle(cart, request.body));
    const { ErrorCode, planDetails } = outcome;
    if (!ErrorCode) return { planDetails };
    if (ErrorCode === 'CART_CHANGED') return outcome;
    void reply.header('x-fail-reason', ErrorCode);
    return 'Fail';
  });

  async function selectVoice(request: FastifyRequest, id: VoiceOperation, bundle: BundleRequest): Promise<VoiceReply> {
    const outcome = await desk.edit(request, (cart) => {
      changeBundle(cart, bundle);
      if (!cart.selections.voice || voiceOperationFor(cart, mixOf(cart.selections)) !== id) throw notAvailable();
    });
    const { selections, choices } = outcome.planDetails;
    const list = (numbers: (string | null)[]): NumberList => ({
      TNObject: outcome.ErrorCode ? [] : numbers.flatMap((TN) => (TN === null ? [] : [{ TN }])),
    });
    const TNList = list(selections.lines.map(({ TN }) => TN));
    return { ...outcome, TNList, FaxTNList: list([selections.faxTN]), FaxLineInfo: choices.faxLines };
  }

  implement('selectBdvBundle', (request) => selectVoice(request, 'selectBdvBundle', request.body));
  implement('selectHsiPhoneBundle', (request) => selectVoice(request, 'selectHsiPhoneBundle', request.body));
  implement('selectStandaloneBdv', (request) =>
    selectVoice(request, 'selectStandaloneBdv', { ...request.body, nLines: request.body.Nlines }),
  );
  implement('selectPreferredVoice', (request) =>
    selectVoice(request, 'selectPreferredVoice', { bundleID: request.body.BID, nLines: request.body.nlines }),
  );

  implement('resetBundle', (request) =>
    desk.edit(request, (cart) => {
      cart.selections = defaultSelections(cart.catalogue, cart.site);
      cart.origin = PLAIN_ORIGIN;
    }),
  );

  implement('discardCart', async (request) => {
    const session = await context.requireSession(request);
    return context.changeCart(request, async (db, cart) => {
      const keep = cart.order !== undefined || (await isSaved(db, cart.id));
      if (!keep) await editCart(db, cart, context.now(), (draft) => void (draft.selections = noSelections()));
      await endSession(db, context.visitorOf(request), session);
      return { Status: 'SUCCESS' } as const;
    });
  });
}

async function isSaved(db: Db, cartId: string): Promise<boolean> {
  const row = await db.selectFrom('cart_progress').select('saved_at').where('cart_id', '=', cartId).executeTakeFirst();
  return typeof row?.saved_at === 'string';
}
