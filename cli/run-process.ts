import { run } from './run.ts';
import { stopSignal } from './stop-signal.ts';
import { writePatiently } from './write-patiently.ts';

/** Runs the command line that this process was given, and ends the process. */
export async function runProcess(): Promise<never> {
  const { stdout, stderr } = process;
  // A copy, as building a site makes Vite set NODE_ENV to production.
  const env = { ...process.env };

  // A reader that has seen enough, as `head` does, is no fault.
  for (const stream of [stdout, stderr]) stream.on('error', () => undefined);

  // npm runs a script in the package's folder. Only this script hands on paths that were typed somewhere else.
  const isNpmScript = env.npm_lifecycle_event === 'journey';
  // Advice is given as the user would have to type it.
  const isNpx = env.npm_lifecycle_event === 'npx' && /^['"]?journey\b/.test(env.npm_lifecycle_script ?? '');

  const code = await run(process.argv.slice(2), {
    cwd: (isNpmScript ? env.INIT_CWD : undefined) ?? process.cwd(),
    command: isNpmScript ? 'npm run -s journey --' : isNpx ? 'npx journey' : 'journey',
    env,
    out: (text) => stdout.write(text),
    err: (text) => stderr.write(text),
    outPatiently: writePatiently(stdout),
    stopSignal,
  });

  // A backend may leave timers running, so the process is ended, but only once a slow reader has had everything.
  await Promise.all([stdout, stderr].map((stream) => new Promise((done) => stream.write('', done))));
  process.exit(code);
}
