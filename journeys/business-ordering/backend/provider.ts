import cookies from '@fastify/cookie';
import type { Backend } from 'journey-engine/server';
import { addressRoutes } from './addresses/routes.ts';
import { seedAddresses } from './addresses/seed.ts';
import { cartRoutes } from './cart/routes/index.ts';
import { checkoutRoutes } from './checkout/routes.ts';
import { contentRoutes } from './content/routes.ts';
import { createContext } from './context.ts';
import { bindContract } from './contract/bind.ts';
import { readCatalogue } from './data/catalogue.ts';
import { readSampleAddresses } from './data/sample-addresses.ts';
import { MIGRATIONS } from './database/migrations.ts';
import { qualificationRoutes } from './qualification/routes.ts';
import { demoRoutes } from './demo/routes.ts';
import type { FILES } from './files.ts';
import { chatRoutes } from './leads/chat.ts';
import { leadRoutes } from './leads/routes.ts';
import { logRoutes } from './logs/routes.ts';
import { reportRoute } from './operator/report-route.ts';
import { savedCartRoutes } from './saved-carts/routes.ts';
import { visitRoutes } from './visits/routes.ts';
import { identifyVisitor } from './visits/visitors.ts';

export function createProvider(files: typeof FILES): Backend {
  return async (api, tools) => {
    const catalogue = await readCatalogue(files.catalogueFile);
    await tools.migrate(MIGRATIONS);
    const context = createContext(tools, catalogue);
    const samples = await readSampleAddresses(files.addressFile);
    await seedAddresses(context.db, samples, context.demo);

    await api.register(cookies);
    const implement = await bindContract(api, (request) => identifyVisitor(context.db, request, context.now()));
    visitRoutes(implement, context);
    savedCartRoutes(implement, context);
    leadRoutes(implement, context);
    chatRoutes(implement, context);
    logRoutes(implement, context);
    reportRoute(implement, context);
    demoRoutes(implement, context);
    await contentRoutes(implement, files);
    addressRoutes(implement, context, samples);
    qualificationRoutes(implement, context);
    cartRoutes(implement, context);
    checkoutRoutes(implement, context);
  };
}
