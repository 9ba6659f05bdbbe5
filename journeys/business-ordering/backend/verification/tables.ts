export type VerificationTables = {
  verifications: {
    cart_id: string;
    /** A Progress, as JSON. */
    progress: string;
  };
};
