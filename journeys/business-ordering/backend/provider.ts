import cookies from '@fastify/cookie';
import type { Backend } from 'journey-engine/server';
import { addressRoutes } from './addresses/routes.ts';
import { seedAddresses } from './addresses/seed.ts';
import { cartRoutes } from './cart/routes/index.ts';
import { contentRoutes } from './content/routes.ts';
import { createContext } from './context.ts';
import { bindContract } from './contract/bind.ts';
import { readCatalogue } from './data/catalogue.ts';
import { readSampleAddresses } from './data/sample-addresses.ts';
import { MIGRATIONS } from './database/migrations.ts';
import { qualificationRoutes } from './qualification/routes.ts';
import { demoRoutes } from './demo/routes.ts';
import type { FILES } from './files.ts';
import { installationRoutes } from './installation/routes.ts';
import { chatRoutes } from './leads/chat.ts';
import { leadRoutes } from './leads/routes.ts';
import { logRoutes } from './logs/routes.ts';
import { reportRoute } from './operator/report-route.ts';
import { orderRoutes } from './orders/routes.ts';
import { paymentRoutes } from './payment/routes.ts';
import { quoteRoutes } from './quotes/routes.ts';
import { savedCartRoutes } from './saved-carts/routes.ts';
import { openKeys } from './services/keys.ts';
import { serviceRoutes } from './services/routes.ts';
import { createSandboxes } from './services/sandboxes.ts';
import type { Services } from './services/services.ts';
import { refuseStandIns } from './services/start-check.ts';
import { verificationRoutes } from './verification/routes.ts';
import { visitRoutes } from './visits/routes.ts';
import { identifyVisitor } from './visits/visitors.ts';

/** A service that is not among `realServices` is a sandbox. */
export function createProvider(files: typeof FILES, realServices: Partial<Services> = {}): Backend {
  return async (api, tools) => {
    const services = { ...createSandboxes(tools), ...realServices };
    refuseStandIns(services, tools);
    const catalogue = await readCatalogue(files.catalogueFile);
    await tools.migrate(MIGRATIONS);
    const context = createContext(tools, catalogue, services, await openKeys(tools));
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
    serviceRoutes(implement, context);
    verificationRoutes(implement, context);
    paymentRoutes(implement, context);
    installationRoutes(implement, context);
    orderRoutes(implement, context);
    quoteRoutes(implement, context);
  };
}
