import { readFileSync } from 'node:fs';

const POLL_MS = 200;

/** Aborts on SIGINT or SIGTERM, and when an npm that started this process has gone. */
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  const stop = (): void => controller.abort();
  // The listeners stay, because one Ctrl+C arrives again through each npm on the way.
  process.on('SIGINT', stop).on('SIGTERM', stop);

  // npm passes a signal on to its shell, which dies without passing it further.
  const chain = npmChain();
  setInterval(() => {
    if (chain.some(({ pid, parent }) => parentOf(pid) !== parent)) stop();
  }, POLL_MS).unref();
  return controller.signal;
}

/** This process and each above it, with its parent, up to the outermost npm that only shells and npm lead to. */
function npmChain(): { pid: number; parent: number }[] {
  if (process.env.npm_lifecycle_event === undefined) return [];
  if (describe(process.pid) === undefined) return [{ pid: process.pid, parent: process.ppid }];
  const chain = [];
  let length = 0;
  for (let pid = process.pid, parent = parentOf(pid); parent !== undefined; pid = parent, parent = parentOf(pid)) {
    const name = describe(parent)?.name ?? '';
    if (!/^(npm\b|(ba|da|a|z)?sh$)/.test(name)) break;
    chain.push({ pid, parent });
    if (name.startsWith('npm')) length = chain.length;
  }
  return chain.slice(0, length);
}

function parentOf(pid: number): number | undefined {
  return pid === process.pid ? process.ppid : describe(pid)?.parent;
}

/** Undefined for a process that has gone, and on systems without /proc. */
function describe(pid: number): { name: string; parent: number } | undefined {
  try {
    const [, name = '', parent] = /\((.*)\) \S+ (\d+)/s.exec(readFileSync(`/proc/${pid}/stat`, 'utf8')) ?? [];
    return { name, parent: Number(parent) };
  } catch {
    return undefined;
  }
}
