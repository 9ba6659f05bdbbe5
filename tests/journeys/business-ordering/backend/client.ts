import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, onTestFinished } from 'vitest';
import {
  DOCUMENTS,
  OPERATIONS,
  type Operation,
  type Operations,
} from '../../../../journeys/business-ordering/backend/contract/operations.ts';

import { solveBotCheck } from '../../../server/solve-bot-check.ts';

type Headers = Record<string, string>;

/** What a browser keeps between requests. */
interface Browser {
  cookie?: string;
  token?: Promise<string>;
}

const copies = new Map<string, string[]>();

/** From now on, requests to `url` take turns between these servers, as behind a load balancer. */
export function balance(url: string, urls: string[]) {
  copies.set(url, urls);
  onTestFinished(() => void copies.delete(url));
}

function nextCopy(url: string) {
  const urls = copies.get(url) ?? [url];
  urls.push(urls.shift()!);
  return urls[0];
}

const ajv = new Ajv2020({ strict: false, formats: { date: /^\d{4}-\d\d-\d\d$/ } });
const documents = Object.values(DOCUMENTS);
documents.forEach((document, index) => ajv.addSchema(document, `api${index}`));

function expectDocumented({ path, responses, document }: Operation, status: number, body: unknown) {
  const what = `${status} from ${path}: ${JSON.stringify(body)}`;
  const response = responses[status] ?? responses[`${String(status)[0]}XX`];
  const shared = document.components.responses[response?.$ref?.split('/').at(-1) ?? ''];
  const schema = (shared ?? response)?.content?.['application/json']?.schema;
  expect(schema?.$ref, `${what} needs a response whose schema is a $ref`).toBeDefined();
  ajv.validate(`api${documents.indexOf(document)}${schema?.$ref}`, body);
  expect(ajv.errors, what).toBeNull();
}

/**
 * One visitor. It keeps its cookie, fetches an access token when it first needs one and again when that has expired
 * (unless the test sends its own `authorization`), and fails the test on any reply that the documents do not describe.
 */
export function client(url: string, sessionId?: string, browser: Browser = {}) {
  async function exchange(operation: Operation, input: object | undefined, extraHeaders: Headers) {
    const { method, path, body, needsToken } = operation;
    const form = new URLSearchParams(Object.entries(input ?? {}));
    const response = await fetch(`${nextCopy(url)}/api${path}${body ? '' : `?${form}`}`, {
      method,
      body: body && input && (body.contentType === 'application/json' ? JSON.stringify(input) : form),
      headers: {
        ...(needsToken && { authorization: `Bearer ${await accessToken()}` }),
        ...(browser.cookie && { cookie: browser.cookie }),
        ...(body && input && { 'content-type': body.contentType }),
        ...(sessionId && { 'x-session-id': sessionId }),
        ...extraHeaders,
      },
    });
    browser.cookie = response.headers.get('set-cookie')?.split(';')[0] ?? browser.cookie;
    const reply = await response.json();
    expect(response.headers.get('content-type')).toContain('application/json');
    expectDocumented(operation, response.status, reply);
    return { status: response.status, headers: response.headers, reply };
  }

  function accessToken(): Promise<string> {
    return (browser.token ??= call('getAccessToken').then(({ access_token }) => access_token));
  }

  async function send(id: string, input?: object, headers: Headers = {}) {
    const operation = OPERATIONS.find((candidate) => candidate.id === id);
    if (!operation) throw new Error(`No operation is called "${id}".`);
    const answer = await exchange(operation, input, headers);
    if (answer.status !== 401 || 'authorization' in headers) return answer;
    browser.token = undefined;
    return exchange(operation, input, headers);
  }

  async function call<Id extends keyof Operations>(
    id: Id,
    input?: object,
    headers?: Headers,
  ): Promise<Operations[Id]['reply']> {
    const { status, reply } = await send(id, input, headers);
    expect(status, JSON.stringify(reply)).toBe(200);
    return reply;
  }

  return {
    sessionId,
    browser,
    accessToken,
    send,
    solveBotCheck: async () => solveBotCheck(await call('getBotChallenge')),
    call,
    /** The same visitor, sending this X-Session-Id. */
    inSession: (id: string | null | undefined) => client(url, id ?? undefined, browser),
    cart: async () => (await call('getCart')).planDetails,
    choosePlan: (bundleID: string, contract = 'TwoYears') => call('selectBundle', { bundleID, contract }),
    chooseRouter: (OldID: string | null, NewID: string | null, ProductType = 'FIOSDATA', headers?: Headers) =>
      call('updateCart', { ProductType, ModelPost: { RouterSelection: { OldID, NewID } } }, headers),
  };
}

export type Client = ReturnType<typeof client>;
