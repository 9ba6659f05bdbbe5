export type CartTables = {
  carts: {
    id: string;
    /** A CartSite, as JSON. */
    site: string;
    /** An Origin, as JSON. */
    origin: string;
    /** Selections, as JSON. */
    selections: string;
    /** The names of what the last change also took out, as JSON. */
    removed: string;
    version: number;
    billing_failures: number;
    updated_at: string;
  };
  /** A phone number is free unless it is here. */
  held_numbers: { number: string; cart_id: string };
};
