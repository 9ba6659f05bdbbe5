import { onTestFinished } from 'vitest';
import { SOUND, workspace } from '../workspace.ts';

/** Runs `journey dev` on the folder "j", which has a neighbour that it must leave alone. */
export async function bench(files: Record<string, string | object> = {}) {
  const space = workspace({ 'j/journey.json': SOUND, 'outside/secret.json': '"SECRET"', ...files });
  const stop = new AbortController();
  let ended: Promise<unknown> | undefined;
  const url = await new Promise<string>((ready, fail) => {
    const out = (text: string): void => ready(/http\S+(?=\/)/.exec(text)?.[0] ?? '');
    ended = space
      .journey(['dev', 'j', '--port', '0'], { out, stopSignal: () => stop.signal })
      .then(({ err }) => fail(new Error(err)));
  });
  onTestFinished(async () => {
    stop.abort();
    await ended;
  });
  async function ask(name: string, body: object = {}) {
    const reply = await fetch(`${url}/_workbench/api/${name}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    const { result, message } = await reply.json();
    return reply.ok ? result : { status: reply.status, message };
  }
  const hashOf = async (file: string): Promise<string | null> => (await ask('folder')).files[file]?.hash ?? null;
  const save = async (file: string, text: string | null) =>
    ask('save', { label: 'Edit', changes: [{ file, text, base: await hashOf(file) }] });
  return { ...space, url, ask, hashOf, save };
}
