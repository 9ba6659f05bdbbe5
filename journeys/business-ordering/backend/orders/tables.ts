import type { BillingCode, Rating } from '../contract/checkout.generated.ts';

export type OrderTables = {
  /** A step that names a revision counts only while the cart is at that revision. */
  checkout_steps: {
    cart_id: string;
    terms_revision: string | null;
    /** The ids of the statements that apply, as JSON. */
    site_health: string | null;
    payment_revision: string | null;
    /** Counts, as JSON. */
    instalments: string;
    billing_code: BillingCode;
    paper_free_enrolled_at: string | null;
  };
  orders: {
    order_number: string;
    reference: string;
    cart_id: string;
    /** The priced cart as JSON, in cents. */
    quote: string;
    /** OrderDetails, as JSON. */
    details: string;
    /** The number of the price quote that this order used up. A sample quote is never used up. */
    used_quote: string | null;
    /** What quote checkout recorded afterwards, as JSON. */
    quote_details: string | null;
    rating: Rating | null;
    placed_at: string;
  };
};
