import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { findBrowser } from '../../../cli/test/browser/find-browser.ts';
import { QUIET_FLAGS } from '../../../cli/test/browser/quiet-flags.ts';
import { serveJourney } from '../../e2e/support/sites.ts';
import { journeyFolder } from './scratch.ts';
import { journeyOf, screensOf } from './work.ts';

export const PEERS = { react: 'hand-written React', surveyjs: 'SurveyJS', 'json-forms': 'JSON Forms', rjsf: 'RJSF' };

export const launchBrowser = () => chromium.launch({ executablePath: findBrowser(), args: QUIET_FLAGS });

export const serveOurs = (fields: number) => serveJourney(journeyFolder(journeyOf(screensOf(1, fields))));

async function bundleOf(peer: string) {
  const root = join(import.meta.dirname, '..');
  const { output } = await build({
    root,
    configFile: false,
    logLevel: 'silent',
    mode: 'production',
    define: { 'process.env.NODE_ENV': '"production"' },
    oxc: { jsx: { runtime: 'automatic', development: false } },
    build: {
      write: false,
      rolldownOptions: { input: join(root, `pages/${peer}.tsx`), output: { codeSplitting: false } },
    },
  });
  return output[0].code;
}

/** Serves each peer's production build at `/PEER?fields=N`. */
export async function servePeers() {
  const scripts = new Map<string, string>();
  for (const peer of Object.keys(PEERS)) scripts.set(`/${peer}.js`, await bundleOf(peer));
  const server = createServer(({ url = '' }, response) => {
    const page = `<!doctype html><meta charset="utf-8"><div id="root"></div><script type="module" src="${url.split('?')[0]}.js"></script>`;
    response
      .writeHead(200, { 'content-type': scripts.has(url) ? 'text/javascript' : 'text/html' })
      .end(scripts.get(url) ?? page);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    urlOf: (peer: string, fields: number) => `http://127.0.0.1:${server.address().port}/${peer}?fields=${fields}`,
    close: () => server.close().closeAllConnections(),
  };
}
