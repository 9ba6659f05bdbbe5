import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { isSource, ownModule } from './own-module.ts';
import type { JOBS, Parcel } from './thread-jobs.ts';

type Result<Name extends keyof typeof JOBS> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

/** Runs the language service's functions one at a time, off the main thread. It starts when it is first needed. */
export class Thread {
  private worker: Worker | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  run<Name extends keyof typeof JOBS>(name: Name, parcel: Parcel, file = '', offset = 0): Promise<Result<Name>> {
    const reply = this.queue.then(async () => {
      const worker = (this.worker ??= this.start());
      worker.postMessage({ name, parcel, at: [file, offset] });
      const [{ result, error }] = (await once(worker, 'message')) as [{ result: Result<Name>; error?: string }];
      if (error !== undefined) throw new Error(error);
      return result;
    });
    this.queue = reply.catch(() => undefined);
    return reply;
  }

  async stop(): Promise<void> {
    await this.worker?.terminate();
  }

  private start(): Worker {
    const main = ownModule('server/thread-main.ts');
    // A thread does not inherit the loader that reads TypeScript.
    const loader = `const { createRequire } = require('node:module');
      const main = require('node:worker_threads').workerData;
      const api = createRequire(main)('tsx/esm/api');
      api.register();
      import(main);`;
    const worker = isSource ? new Worker(loader, { eval: true, workerData: main.href }) : new Worker(main);
    return worker.on('error', () => (this.worker = undefined));
  }
}
