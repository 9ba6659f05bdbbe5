import type { Flag } from '../database/flag.ts';
import type { Flow } from '../visits/tables.ts';

export type SavedCartTables = {
  /** One for each time that a visitor asks for a link. */
  saved_carts: {
    id: string;
    cart_id: string;
    email: string;
    comments: string | null;
    rating: number | null;
    wants_offers: Flag;
    wants_reminder: Flag;
    saved_at: string;
    reminded_at: string | null;
  };
  cart_links: {
    link_hash: string;
    /** The query parameter that carries the link's id. */
    parameter: 'scartid' | 'cid';
    cart_id: string;
    /** Whoever knows this may open the cart. */
    email: string;
    flow: Flow | null;
    referral_hash: string | null;
    /** The cart's totals when the link was made. */
    monthly_cents: number;
    one_time_cents: number;
    expires_at: string;
  };
  address_links: {
    link_hash: string;
    /** A `LinkedAddress` as JSON. */
    address: string;
    flow: Flow | null;
    expires_at: string;
  };
  verified_carts: { visitor: string; cart_id: string };
};
