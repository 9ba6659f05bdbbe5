export type LeadKind = 'lead' | 'callback' | 'registration';

export type LeadTables = {
  /** Requests to hear from sales. */
  leads: {
    id: string;
    kind: LeadKind;
    /** The form's fields as a JSON object, under their names on the wire. */
    fields: string;
    /** Of the visitor's cart, if they had one. */
    service_address: string | null;
    /** For a registration, the time of consent. */
    received_at: string;
  };
  conversations: { id: string; visitor: string; cart_id: string | null; started_at: string };
};
