import type { Generated } from 'kysely';

export type VerificationTables = {
  verifications: {
    cart_id: string;
    /** A Progress, as JSON. */
    progress: string;
  };
  /** Who is taking a step for the cart. */
  cart_turns: { cart_id: string; holder: string; expires_at: string };
  demo_texts: { id: Generated<number>; cart_id: string; recipient: string; encrypted_text: string; key_id: string };
};
