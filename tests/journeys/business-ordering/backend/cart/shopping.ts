import { parse } from 'jsonc-parser';
import { expect } from 'vitest';
import type {
  BundleRequest,
  CartChange,
  CartUpdateRequest,
} from '../../../../../journeys/business-ordering/backend/contract/cart.generated.ts';
import type { Catalogue } from '../../../../../journeys/business-ordering/backend/data/catalogue.ts';
import { CATALOGUE_TEXT, FIBRE, startProvider, type Client } from '../harness.ts';

export const CATALOGUE: Catalogue = parse(CATALOGUE_TEXT);

export const JOINT_OFFER = { zipCode: '10001', streetAddress: '100 Thimblewick Avenue' };
export const UP_TO_1_GIG = { zipCode: '10001', streetAddress: '104 Thimblewick Avenue' };
export const NO_NUMBERS = { zipCode: '10001', streetAddress: '110 Thimblewick Avenue' };
export const HSI_NO_NUMBERS = { zipCode: '22201', streetAddress: '61 Dogwood Cipher Drive' };
export const NO_BDV_OR_TV = { zipCode: '02110', streetAddress: '128 Quillfeather Lane' };

export const to = (NewID: string) => ({ NewID });

/** A visitor whose changes must succeed, and give the cart. */
export function shopper(visitor: Client) {
  return {
    ...visitor,
    async bundle(request: BundleRequest) {
      const { reply, headers } = await visitor.send('selectBundle', request);
      expect(headers.get('x-fail-reason')).toBeNull();
      expect(reply).toEqual({ planDetails: await visitor.cart() });
      return visitor.cart();
    },
    async update(ProductType: CartUpdateRequest['ProductType'], ModelPost: CartChange) {
      const { ErrorMessage, planDetails } = await visitor.call('updateCart', { ProductType, ModelPost });
      expect(ErrorMessage).toBeUndefined();
      return planDetails;
    },
  };
}

export async function shop(bundle?: BundleRequest, address: object = FIBRE) {
  const visitor = shopper(await (await startProvider()).visit(address));
  if (bundle) await visitor.bundle(bundle);
  return visitor;
}
