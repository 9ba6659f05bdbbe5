export const FLOWS = ['referral', 'digital-agent', 'digital-link'] as const;

/** The kind of outside app that sent a visitor. */
export type Flow = (typeof FLOWS)[number];

export type VisitTables = {
  access_tokens: { token_hash: string; visitor: string; expires_at: string };
  sessions: {
    id: string;
    visitor: string;
    cart_id: string;
    /** The visitor's latest session has the highest. One with 0 is never the latest. */
    turn: number;
    flow: Flow | null;
  };
  cart_progress: { cart_id: string; last_page: 'customize' | 'checkout'; saved_at: string | null };
};
