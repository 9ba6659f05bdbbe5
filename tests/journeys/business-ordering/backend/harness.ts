import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { parse } from 'jsonc-parser';
import { expect } from 'vitest';
import { OPERATIONS } from '../../../../journeys/business-ordering/backend/contract/operations.ts';
import type { Operations } from '../../../../journeys/business-ordering/backend/contract/wire.generated.ts';
import type { Catalogue } from '../../../../journeys/business-ordering/backend/data/catalogue.ts';
import backend from '../../../../journeys/business-ordering/backend/index.ts';
import { createProvider } from '../../../../journeys/business-ordering/backend/provider.ts';
import { serve, tempFolder } from '../../../server/harness.ts';

export const ADDRESS_FILE = 'journeys/business-ordering/backend/sample-addresses.jsonc';
export const CATALOGUE_TEXT = readFileSync('journeys/business-ordering/backend/catalogue.jsonc', 'utf8');
export const DOCUMENT = JSON.parse(readFileSync('journeys/business-ordering/openapi.json', 'utf8'));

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

const ajv = new Ajv2020({ strict: false }).addSchema(DOCUMENT, 'api');

function expectDocumented(path: string, method: string, status: number, body: unknown) {
  const { responses } = DOCUMENT.paths[path][method.toLowerCase()];
  const response = responses[status] ?? responses[`${String(status)[0]}XX`];
  const { content } = response.$ref ? DOCUMENT.components.responses[response.$ref.split('/').at(-1)] : response;
  ajv.validate(`api${content['application/json'].schema.$ref}`, body);
  expect(ajv.errors, `${status} from ${path}: ${JSON.stringify(body)}`).toBeNull();
}

type Headers = Record<string, string>;

/** A client that fails the test on any reply that openapi.json does not describe. */
export function client(url: string, sessionId?: string) {
  async function send(id: string, input?: object, extraHeaders: Headers = {}) {
    const { method, path, body } = OPERATIONS.find((operation) => operation.id === id)!;
    const form = new URLSearchParams(Object.entries(input ?? {}));
    const response = await fetch(`${url}/api${path}${body ? '' : `?${form}`}`, {
      method,
      body: body && input && (body.contentType === 'application/json' ? JSON.stringify(input) : form),
      headers: {
        ...(body && input && { 'content-type': body.contentType }),
        ...(sessionId && { 'x-session-id': sessionId }),
        ...extraHeaders,
      },
    });
    const reply = await response.json();
    expect(response.headers.get('content-type')).toContain('application/json');
    expectDocumented(path, method, response.status, reply);
    return { status: response.status, headers: response.headers, reply };
  }

  async function call<Id extends keyof Operations>(id: Id, input?: object, headers?: Headers) {
    const { status, reply } = await send(id, input, headers);
    expect(status, JSON.stringify(reply)).toBe(200);
    return reply as Operations[Id]['reply'];
  }

  return {
    sessionId,
    send,
    call,
    cart: async () => (await call('getCart')).planDetails,
    choosePlan: (bundleID: string, contract = 'TwoYears') => call('selectBundle', { bundleID, contract }),
    chooseRouter: (OldID: string | null, NewID: string | null, ProductType = 'FIOSDATA', headers?: Headers) =>
      call('updateCart', { ProductType, ModelPost: { RouterSelection: { OldID, NewID } } }, headers),
  };
}

export async function startProvider(
  options: { dataDir?: string; editCatalogue?: (catalogue: Catalogue) => void } = {},
) {
  const server = await serve({
    dataDir: options.dataDir,
    backend: options.editCatalogue ? withCatalogue(options.editCatalogue) : backend,
  });
  const anonymous = client(server.url);

  async function visit(address: object = FIBRE) {
    return client(server.url, (await anonymous.call('qualifyAddress', address)).sessionId);
  }

  async function visitReadyToOrder() {
    const visitor = await visit();
    await visitor.choosePlan('fiber-100');
    await visitor.chooseRouter(null, 'router-rent');
    await visitor.call('saveBusiness', BUSINESS);
    return visitor;
  }

  return { ...server, send: anonymous.send, call: anonymous.call, visit, visitReadyToOrder };
}

function withCatalogue(edit: (catalogue: Catalogue) => void) {
  const catalogue: Catalogue = parse(CATALOGUE_TEXT);
  edit(catalogue);
  const folder = tempFolder({ 'catalogue.jsonc': JSON.stringify(catalogue) });
  return createProvider({ catalogueFile: join(folder, 'catalogue.jsonc'), addressFile: ADDRESS_FILE });
}
