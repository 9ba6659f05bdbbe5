import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { JOBS, Parcel } from './thread-jobs.ts';

type Result<Name extends keyof typeof JOBS> = Awaited<ReturnType<(typeof JOBS)[Name]>>;
type Details<Name extends keyof typeof JOBS> =
  Parameters<(typeof JOBS)[Name]> extends [unknown, ...infer Rest] ? Rest : never;

/** Runs the language service's functions one at a time, off the main thread. It starts when it is first needed. */
export class Thread {
  private worker: Worker | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  run<Name extends keyof typeof JOBS>(name: Name, parcel: Parcel, ...details: Details<Name>): Promise<Result<Name>> {
    const reply = this.queue.then(async (): Promise<unknown> => {
      const worker = (this.worker ??= this.start());
      worker.postMessage({ name, parcel, details });
      const [{ result, error }] = (await once(worker, 'message')) as [{ result: unknown; error?: string }];
      if (error !== undefined) throw new Error(error);
      return result;
    });
    this.queue = reply.catch(() => undefined);
    return reply as Promise<Result<Name>>;
  }

  async stop(): Promise<void> {
    await this.worker?.terminate();
  }

  private start(): Worker {
    return startWorker('server/thread-main.ts').on('error', () => (this.worker = undefined));
  }
}

/** Runs a module, named from cli/workbench, in a thread. */
export function startWorker(source: string): Worker {
  const workerData = new URL(`../${source}`, import.meta.url).href;
  return new Worker(new URL('./thread-loader.js', import.meta.url), { workerData });
}
