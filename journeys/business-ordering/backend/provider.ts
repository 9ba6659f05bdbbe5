import cookies from '@fastify/cookie';
import type { Backend } from 'journey-engine/server';
import { addressRoutes } from './addresses/routes.ts';
import { seedAddresses } from './addresses/seed.ts';
import { cartRoutes } from './cart/routes.ts';
import { checkoutRoutes } from './checkout/routes.ts';
import { createContext } from './context.ts';
import { bindContract } from './contract/bind.ts';
import { readCatalogue } from './data/catalogue.ts';
import { MIGRATIONS } from './database/migrations.ts';
import { visitRoutes } from './visits/routes.ts';
import { identifyVisitor } from './visits/visitors.ts';

export function createProvider(files: { catalogueFile: string; addressFile: string }): Backend {
  return async (api, tools) => {
    const catalogue = await readCatalogue(files.catalogueFile);
    await tools.migrate(MIGRATIONS);
    const context = createContext(tools, catalogue);
    await seedAddresses(context.db, files.addressFile);

    await api.register(cookies);
    const implement = await bindContract(api, (request) => identifyVisitor(context.db, request, context.now()));
    visitRoutes(implement, context);
    addressRoutes(implement, context);
    cartRoutes(implement, context);
    checkoutRoutes(implement, context);
  };
}
