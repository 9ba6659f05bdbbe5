import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { securityHeaders } from '../../../server/security-headers.ts';
import { readSettings } from '../../../server/settings.ts';
import { OWN, PREVIEW } from '../addresses.ts';
import { bundleOf, type BundleName, codeOf } from './bundles.ts';
import { hashOf } from './file-text.ts';
import type { Project } from './project.ts';
import { Refusal } from './refusal.ts';

const HTML = 'text/html; charset=utf-8';
const SCRIPT = 'text/javascript; charset=utf-8';
const STYLES = 'text/css; charset=utf-8';
const TYPES: Readonly<Record<string, string>> = { '.js': SCRIPT, '.css': STYLES, '.svg': 'image/svg+xml' };

function page(name: BundleName, head: string, body: string): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Workbench</title>
<link rel="icon" href="${OWN}/icon.svg">
<link rel="stylesheet" href="${OWN}/${name}/main.css">
${head}
<script type="module" src="${OWN}/${name}/main.js"></script>
</head>
${body}
</html>
`;
}

/** The workbench's page, and the preview as a site of its own under a visitor's policy. */
export function addPages(app: FastifyInstance, project: Project): void {
  const bundles = new Map<BundleName, ReturnType<typeof bundleOf>>();
  const bundle = (name: BundleName): ReturnType<typeof bundleOf> => {
    const known = bundles.get(name) ?? bundleOf(name);
    bundles.set(name, known);
    return known;
  };
  const visitorsHeaders = securityHeaders(readSettings({}, false).settings);
  const modules = new Map<string, string>();
  const missing = (): Refusal => new Refusal('There is no such file.', 404);

  app.get('/', (_request, reply) => {
    for (const name of ['page', 'preview'] as const) bundle(name).catch(() => bundles.delete(name));
    // CodeMirror writes its own style element.
    const nonce = randomBytes(16).toString('base64');
    const policy = `default-src 'self'; style-src 'self' 'nonce-${nonce}'; img-src 'self' data:; object-src 'none'; base-uri 'none'; frame-ancestors 'none'`;
    const html = page('page', `<meta name="style-nonce" nonce="${nonce}">`, '<body><div id="workbench"></div></body>');
    return reply.header('content-security-policy', policy).type(HTML).send(html);
  });
  app.get(`${OWN}/icon.svg`, (_request, reply) =>
    reply.type('image/svg+xml').send(readFileSync(new URL('../page/icon.svg', import.meta.url))),
  );
  for (const name of ['page', 'preview'] as const) {
    app.get<{ Params: { file: string } }>(`${OWN}/${name}/:file`, async ({ params: { file } }, reply) => {
      const content = (await bundle(name)).get(file);
      if (content === undefined) throw missing();
      return reply.type(TYPES[extname(file)] ?? 'application/octet-stream').send(content);
    });
  }

  app.get(`${OWN}/journey.json`, async (_request, reply) => {
    const build = project.build();
    if (!build) throw new Refusal('The journey has errors to fix before it can run.', 409);
    const { validator, functions, ...data } = build.journey;
    const source = await codeOf(data.program, project.root);
    const hash = hashOf(Buffer.from(source));
    modules.set(hash, source);
    return reply.send({ ...data, buildId: build.id, code: `${OWN}/code/${hash}` });
  });
  // A page never forgets a module, so these have an address that changes only when they do.
  app.get<{ Params: { hash: string } }>(`${OWN}/code/:hash`, ({ params }, reply) => {
    const source = modules.get(params.hash);
    if (source === undefined) throw missing();
    return reply.type(SCRIPT).send(source);
  });

  function sendPreview(reply: FastifyReply): FastifyReply {
    const head = `<base href="${PREVIEW}/">\n<link rel="stylesheet" href="theme.css" id="own-theme">`;
    return reply.type(HTML).send(page('preview', head, '<body class="journey-site"><div id="journey"></div></body>'));
  }
  app.get(PREVIEW, (_request, reply) => reply.redirect(`${PREVIEW}/`));
  app.get<{ Params: { '*': string } }>(`${PREVIEW}/*`, ({ params: { '*': path }, headers }, reply) => {
    const { entries, files } = project.snapshot;
    void reply.headers(visitorsHeaders);
    if (path === 'config.json') return reply.send({});
    if (path === 'theme.css') return reply.type(STYLES).send(files.read(path) ?? '');
    if (path.startsWith('assets/') && entries.has(path)) return reply.sendFile(path, project.root);
    if (!path.startsWith('assets/') && headers.accept?.includes('text/html')) return sendPreview(reply);
    throw missing();
  });
}
