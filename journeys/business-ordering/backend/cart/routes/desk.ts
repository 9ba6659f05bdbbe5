import type { FastifyRequest } from 'fastify';
import type { Context } from '../../context.ts';
import type { CartDetails, CartUpdateReply } from '../../contract/cart.generated.ts';
import type { Cart } from '../cart.ts';
import { editCart, type Edit } from '../change.ts';
import { stale } from '../refusal.ts';
import { toWireCart } from '../wire/cart.ts';

/** Reads and edits the cart of a request's session, and answers with the cart as it then stands. */
export interface CartDesk {
  show: (request: FastifyRequest) => Promise<CartDetails>;
  edit: (request: FastifyRequest, edit: Edit) => Promise<CartUpdateReply>;
}

export function createDesk({ requireSession, readCart, changeCart, now }: Context): CartDesk {
  async function presenter(request: FastifyRequest) {
    const { flow } = await requireSession(request);
    return (cart: Cart): CartDetails => ({ planDetails: toWireCart(cart, flow, now()) });
  }

  return {
    show: async (request) => (await presenter(request))(await readCart(request)),
    edit: async (request, edit) => {
      const present = await presenter(request);
      const attempt = { isRepeat: true };
      const reply = await changeCart(request, async (db, before): Promise<CartUpdateReply> => {
        attempt.isRepeat = false;
        const { cart, refusal } = await editCart(db, before, now(), unlessStale(request, edit));
        if (!refusal) return { Status: 'SUCCESS', ...present(cart) };
        return { Status: 'FAILURE', ErrorCode: refusal.code, ErrorMessage: refusal.message, ...present(cart) };
      });
      // A repeat gets the first reply's verdict, but the cart may have changed since.
      return attempt.isRepeat ? { ...reply, ...present(await readCart(request)) } : reply;
    },
  };
}

/** A change made from an earlier cart could undo what the visitor has since chosen in another tab. */
function unlessStale({ headers }: FastifyRequest, edit: Edit): Edit {
  const seen = headers['x-cart-version'];
  return (draft, before) => {
    if (seen !== undefined && seen !== String(before.version)) throw stale('CART_CHANGED');
    edit(draft, before);
  };
}
