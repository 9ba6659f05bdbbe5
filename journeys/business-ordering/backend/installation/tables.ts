import type { InstallType } from '../contract/checkout.generated.ts';

export type InstallationTables = {
  /** A cart has at most one. */
  reservations: {
    cart_id: string;
    /** The revision of the cart that it was made for. */
    revision: string;
    kind: InstallType;
    /** Each state has its own capacity. */
    state: string;
    due_date: string;
    slot_code: string;
    time_slot: string;
    /** Which of the slot's places it takes, from 1. No two reservations share one. */
    seat: number;
    bus_start_hour: string;
    bus_end_hour: string;
    /** Null once an order has booked it. */
    expires_at: string | null;
  };
};
