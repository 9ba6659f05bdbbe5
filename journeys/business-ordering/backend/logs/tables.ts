export type LogTables = {
  browser_logs: {
    id: string;
    kind: 'event' | 'error';
    /** The event's fields as a JSON object, under their names on the wire. */
    fields: string;
    received_at: string;
  };
};
