import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'jsonc-parser';
import type { Catalogue } from '../../../../journeys/business-ordering/backend/data/catalogue.ts';
import { FILES } from '../../../../journeys/business-ordering/backend/files.ts';
import { createProvider } from '../../../../journeys/business-ordering/backend/provider.ts';
import type { Services } from '../../../../journeys/business-ordering/backend/services/services.ts';
import type { BackendTools } from '../../../../server/index.ts';
import { createLog } from '../../../../server/log.ts';
import { serve, tempFolder } from '../../../server/harness.ts';
import { finishCheckout } from './checking-out.ts';
import { balance, client } from './client.ts';
import { qualify } from './qualifying.ts';
import { databaseSettings, ON_POSTGRES } from './storage.ts';

export { client, type Client } from './client.ts';

export const ADDRESS_FILE = 'journeys/business-ordering/backend/sample-addresses.jsonc';
export const CATALOGUE_TEXT = readFileSync('journeys/business-ordering/backend/catalogue.jsonc', 'utf8');

export const FIBRE = { zipCode: '02110', streetAddress: '12 Quillfeather Lane' };
export const HSI_ONLY = { zipCode: '02110', streetAddress: '7 Copperkettle Row' };
export const NO_SERVICE = { zipCode: '02110', streetAddress: '9 Farthing Hollow Road' };
export const BUSINESS = {
  firstName: 'José',
  lastName: "O'Brien",
  businessName: 'Smith & Söhne <100%>',
  email: 'jose+orders@smith.example',
  phoneNumber: '617-555-0142',
  'businessInfo.selected': 'Y',
};

interface ProviderOptions {
  dataDir?: string;
  editCatalogue?: (catalogue: Catalogue) => void;
  /** In place of the shop's own. */
  files?: Partial<typeof FILES>;
  /** The journey's config, such as `{ demo: true }`. */
  config?: BackendTools['config'];
  env?: Record<string, string>;
  /** In place of the sandboxes. */
  services?: Partial<Services>;
  /** Where the provider's clock starts. It moves only with `advance`. */
  startAt?: string;
}

/** On PostgreSQL it starts two copies at once, which share no folder, and every visitor takes turns between them. */
export async function startProvider({ editCatalogue, files, services, startAt, ...options }: ProviderOptions = {}) {
  let time = startAt === undefined ? Date.now() : Date.parse(startAt);
  const { dataDir = join(tempFolder(), 'data') } = options;
  const settings = {
    ...options,
    env: { ALLOW_SANDBOXES: 'true', ...(await databaseSettings(dataDir)), ...options.env },
    log: createLog((line) => console.error(line.trimEnd())),
    now: () => new Date(time),
    backend: createProvider(
      {
        ...FILES,
        ...files,
        ...(editCatalogue && { catalogueFile: editedCatalogue(editCatalogue) }),
      },
      services,
    ),
  };
  const folders = ON_POSTGRES ? [dataDir, tempFolder()] : [dataDir];
  const copies = await Promise.all(folders.map((folder) => serve({ ...settings, dataDir: folder })));
  const server = { ...copies[0]!, close: async () => void (await Promise.all(copies.map(({ close }) => close()))) };
  balance(
    server.url,
    copies.map(({ url }) => url),
  );
  const advance = ({ days = 0, minutes = 0 }) => void (time += (days * 24 * 60 + minutes) * 60_000);
  const anonymous = client(server.url);

  async function visit(address: object = FIBRE) {
    const visitor = client(server.url);
    return visitor.inSession((await qualify(visitor, address)).sessionId);
  }

  async function visitReadyToOrder() {
    const visitor = await visit();
    await visitor.choosePlan('fiber-100');
    await visitor.chooseRouter(null, 'router-rent');
    await finishCheckout(visitor);
    return visitor;
  }

  return { ...server, advance, send: anonymous.send, call: anonymous.call, visit, visitReadyToOrder };
}

function editedCatalogue(edit: (catalogue: Catalogue) => void) {
  const catalogue: Catalogue = parse(CATALOGUE_TEXT);
  edit(catalogue);
  const folder = tempFolder({ 'catalogue.jsonc': JSON.stringify(catalogue) });
  return join(folder, 'catalogue.jsonc');
}
