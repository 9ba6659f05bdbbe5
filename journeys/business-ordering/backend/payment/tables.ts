export type PaymentTables = {
  auto_pay_log: { id: string; cart_id: string; status: string; received_at: string };
};
