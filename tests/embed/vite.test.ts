import { build, createLogger } from 'vite';
import { expect, test } from 'vitest';
import { journey } from '../../embed/vite/index.ts';
import { SOUND, workspace } from '../cli/workspace.ts';

async function built(files: Record<string, string | object>, specifier = './hello/journey') {
  const { cwd, read } = workspace({ 'main.js': `import it from '${specifier}'; console.log(it);`, ...files });
  const warnings: string[] = [];
  const result = await build({
    root: cwd,
    configFile: false,
    logLevel: 'warn',
    customLogger: { ...createLogger('silent'), warn: (text) => void warnings.push(text) },
    plugins: [journey()],
    resolve: { alias: { '@': cwd } },
    build: { write: false, rolldownOptions: { input: `${cwd}/main.js`, external: ['journey-engine/theme.css'] } },
  });
  const output = [result].flat().flatMap((each) => ('output' in each ? each.output : []));
  return { code: output.map((file) => (file.type === 'chunk' ? file.code : '')).join(''), warnings, read };
}

test.each(['./hello/journey', './hello/journey.js', '@/hello/journey', '/hello/journey'])(
  '%s is compiled, and its types are written',
  async (specifier) => {
    const { code, warnings, read } = await built({ 'hello/journey.json': SOUND }, specifier);
    expect(code).toContain('Hello, ');
    expect(code).not.toContain('{{answers.name}}');
    expect(read('hello/journey.d.ts')).toContain('name?: string');
    expect(warnings).toEqual([]);
  },
);

test('an error stops the build, and a warning is printed, each with its place', async () => {
  await expect(built({ 'hello/journey.json': { ...SOUND, start: 'asks' } })).rejects.toThrow(
    /hello.journey\.json:5:\d+: error: .*"asks"/,
  );
  const { warnings } = await built({ 'hello/journey.json': { ...SOUND, values: { spare: 'x' } } });
  expect(warnings).toEqual([expect.stringMatching(/hello.journey\.json:\d+:\d+: warning: .*"spare"/)]);
});

test('a host’s own script and hand-written types are left alone', async () => {
  const own = await built({ 'hello/journey.json': SOUND, 'hello/journey.js': 'export default "mine"' });
  expect(own.code).toContain('mine');
  const typed = await built({ 'hello/journey.json': SOUND, 'hello/journey.d.ts': '// Mine' });
  expect(typed.read('hello/journey.d.ts')).toBe('// Mine');
  expect(typed.warnings).toEqual([expect.stringContaining('written by hand')]);
});
