import { test as base, expect, type BrowserContext } from '@playwright/test';
import { forgetOutages, isOfOutage } from './outages.ts';
import { serveJourney, type ServedJourney } from './sites.ts';

interface TestFixtures {
  /** With `test.use({ journeyDir })`, that journey is served and becomes the `baseURL`. */
  journeyDir: string | undefined;
  /** Whether that site fetches `config.json`, as one from `journey build` does. */
  readsConfig: boolean;
  /** Names an error that this test causes on purpose. Any other page error, console error or policy violation fails it. */
  allowError: (pattern: RegExp) => void;
}

interface WorkerFixtures {
  /** Builds and serves a journey's folder, once for each worker. */
  site: (journeyDir: string, readsConfig?: boolean) => Promise<ServedJourney>;
}

/** The list fills with the errors of the context's pages. */
export function watchErrors(context: BrowserContext): string[] {
  const errors: string[] = [];
  context.on('weberror', (error) => errors.push(`Page error: ${error.error().stack || error.error().message}`));
  context.on('console', (message) => {
    const [text, { url }] = [message.text(), message.location()];
    if (message.type() === 'error' && !isOfOutage(text, url)) errors.push(`${text} (${url})`);
  });
  return errors;
}

export const test = base.extend<TestFixtures, WorkerFixtures>({
  journeyDir: [undefined, { option: true }],
  readsConfig: [false, { option: true }],

  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const served = new Map<string, ServedJourney>();
      await use(async (journeyDir, readsConfig = false) => {
        const key = `${journeyDir} ${readsConfig}`;
        const site = served.get(key) ?? (await serveJourney(journeyDir, undefined, { readsConfig }));
        served.set(key, site);
        return site;
      });
      await Promise.all([...served.values()].map((site) => site.close()));
    },
    { scope: 'worker' },
  ],

  baseURL: async ({ journeyDir, readsConfig, site, baseURL }, use) => {
    await use(journeyDir === undefined ? baseURL : (await site(journeyDir, readsConfig)).url);
  },

  allowError: [
    async ({ context }, use) => {
      forgetOutages();
      const errors = watchErrors(context);
      const allowed: RegExp[] = [];
      // The browser does not log a violation that a script catches, such as a refused eval.
      await context.addInitScript(() => {
        addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) =>
          console.error(`Policy violation: ${violatedDirective} ${blockedURI}`),
        );
      });
      await use((pattern) => allowed.push(pattern));
      expect(errors.filter((error) => !allowed.some((pattern) => pattern.test(error)))).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
