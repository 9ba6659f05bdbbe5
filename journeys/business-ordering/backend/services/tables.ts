export type ServiceTables = {
  generated_keys: { name: string; pem: string };
};
