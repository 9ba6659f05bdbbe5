import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { compileSchemaValidatorsCode } from '@rjsf/validator-ajv8/compileSchemaValidators';
import { build } from 'vite';
import { findBrowser } from '../../../cli/test/browser/find-browser.ts';
import { QUIET_FLAGS } from '../../../cli/test/browser/quiet-flags.ts';
import { serveJourney } from '../../e2e/support/sites.ts';
import { schemaOf } from '../pages/rjsf-schema.ts';
import { journeyFolder } from './scratch.ts';
import { journeyOf, questionsOf, screensOf } from './work.ts';

export const PEERS = { react: 'hand-written React', surveyjs: 'SurveyJS', 'json-forms': 'JSON Forms', rjsf: 'RJSF' };

export const launchBrowser = () => chromium.launch({ executablePath: findBrowser(), args: QUIET_FLAGS });

export const serveOurs = (fields: number) => serveJourney(journeyFolder(journeyOf(screensOf(1, fields))));

const root = join(import.meta.dirname, '..');

/** The size of form that RJSF's validator is compiled for. */
export const FEW_FIELDS = 3;

/** It has a path here, so that what it requires is found among the peers. */
const VALIDATORS = join(root, 'rjsf-validators.cjs');

const rjsfValidators = {
  name: 'rjsf-validators',
  resolveId: (id: string) => (id === 'virtual:rjsf-validators' ? VALIDATORS : null),
  load: (id: string) => (id === VALIDATORS ? compileSchemaValidatorsCode(schemaOf(questionsOf(FEW_FIELDS))) : null),
};

async function bundleOf(peer: string) {
  const { output } = await build({
    root,
    plugins: [rjsfValidators],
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
export async function servePeers(peers: object = PEERS) {
  const scripts = new Map<string, string>();
  for (const peer of Object.keys(peers)) scripts.set(`/${peer}.js`, await bundleOf(peer));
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
