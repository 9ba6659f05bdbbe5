import { expect, type Page, type Route } from '@playwright/test';
import type { Cart } from '../../../../journeys/business-ordering/backend/contract/cart.generated.ts';

export interface Provider {
  /** The cart as the provider holds it now. */
  cart: () => Promise<Cart>;
  /** Changes the cart without the page's knowledge. */
  selectBundle: (bundleID: string) => Promise<void>;
}

/** Calls the provider with the token and session that the page last used. */
export function watchProvider(page: Page): Provider {
  let headers = {};
  page.on('request', (request) => {
    const { authorization, 'x-session-id': session } = request.headers();
    if (authorization && session) headers = { authorization, 'x-session-id': session };
  });
  return {
    async cart() {
      const reply = await page.request.get('/api/PrdConfig/GetFloatingCart', { headers });
      await expect(reply).toBeOK();
      return ((await reply.json()) as { planDetails: Cart }).planDetails;
    },
    async selectBundle(bundleID) {
      const form = { bundleID, contract: 'TwoYears' };
      await expect(await page.request.post('/api/PrdSelection/GetSelectedBundleInfo', { headers, form })).toBeOK();
    },
  };
}

interface HeldReply {
  /** Settles once the provider has answered. */
  answered: Promise<void>;
  /** Lets the answer through to the page. */
  release: () => Promise<void>;
}

/** The next matching request reaches the provider, whose real answer is then kept from the page. */
export async function holdNextReply(page: Page, url: RegExp): Promise<HeldReply> {
  let hold: (deliver: () => Promise<void>) => void;
  const delivery = new Promise<() => Promise<void>>((resolve) => (hold = resolve));
  const fetchAndHold = async (route: Route): Promise<void> => {
    const response = await route.fetch();
    hold(() => route.fulfill({ response }));
  };
  let isTaken = false;
  await page.route(url, (route) => {
    if (isTaken) return route.fallback();
    isTaken = true;
    return fetchAndHold(route);
  });
  return { answered: delivery.then(() => undefined), release: async () => (await delivery)() };
}
