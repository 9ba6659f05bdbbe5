export type VisitTables = {
  access_tokens: { token_hash: string; visitor: string; expires_at: string };
  sessions: {
    id: string;
    visitor: string;
    cart_id: string;
    /** The visitor's latest session has the highest. */
    turn: number;
  };
};
