import type { Contract } from '../contract/cart.generated.ts';
import schema from './catalogue.schema.json' with { type: 'json' };
import { readDataFile } from './data-file.ts';
import { repeats, type Fault } from './faults.ts';

export type InternetService = 'fibre' | 'hsi';

export interface Plan {
  id: string;
  name: string;
  service: InternetService;
  downloadMbps: number;
  uploadMbps: number;
  monthlyCents: Record<Contract, number>;
  bestFor: string;
  features: string[];
}

export interface Router {
  id: string;
  name: string;
  description: string;
  ownership: 'rent' | 'buy' | 'own';
  /** Charged once for a bought router, and monthly otherwise. */
  cents: number;
  services: InternetService[];
}

export interface Catalogue {
  servedStates: string[];
  blockedPhoneNumbers: string[];
  activation: { name: string; cents: number };
  plans: Plan[];
  routers: Router[];
}

export function readCatalogue(file: string): Promise<Catalogue> {
  return readDataFile<Catalogue>(file, { name: 'catalogue', schema, check });
}

function check({ plans, routers }: Catalogue): Fault[] {
  const ids = (products: { id: string }[]): string[] => products.map(({ id }) => id);
  const faults = [...repeats(['plans'], ids(plans)), ...repeats(['routers'], ids(routers))];
  for (const [index, { name, service }] of plans.entries()) {
    if (routers.some(({ services }) => services.includes(service))) continue;
    faults.push({
      path: ['plans', index, 'service'],
      message: `"${name}" cannot be ordered, as no router works with "${service}". Add it to a router's "services".`,
    });
  }
  for (const [index, { ownership, cents }] of routers.entries()) {
    if (ownership !== 'own' || cents === 0) continue;
    faults.push({
      path: ['routers', index, 'cents'],
      message: '"cents" must be 0 for a router that the customer owns.',
    });
  }
  return faults;
}
