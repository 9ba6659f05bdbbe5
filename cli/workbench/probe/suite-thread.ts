import { createHash } from 'node:crypto';
import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';
import type { Project } from '../server/project.ts';
import type { Snapshot } from '../server/snapshot.ts';
import type { Parcel } from '../server/thread-jobs.ts';
import { startWorker } from '../server/thread.ts';
import type { Suite } from './suite.ts';

type Name = 'advance' | 'scenario' | 'wayTo';

export interface Job {
  /** Sent only when it has changed. */
  folder?: { parcel: Parcel; root: string; buildId: string };
  name: Name;
  argument: Parameters<Suite[Name]>[0];
}

function folderOf({ entries }: Snapshot, root: string): Job['folder'] {
  const hash = createHash('sha256');
  for (const [file, { content, stamp }] of entries)
    if (!/^scenarios\/|\.(md|css)$/.test(file)) hash.update(`${file}\0${content?.hash ?? stamp}\0`);
  const parcel = Object.fromEntries(Array.from(entries, ([file, { content, size }]) => [file, content?.bytes ?? size]));
  return { parcel, root, buildId: hash.digest('hex') };
}

/** Keeps a `Suite` of the saved files on a thread of its own, which works only while it is being asked something. */
export class SuiteThread {
  private readonly project: Project;
  private worker: Worker | undefined;
  private loaded: Snapshot | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(project: Project) {
    this.project = project;
  }

  ask<Asked extends Name>(name: Asked, argument: Parameters<Suite[Asked]>[0]): Promise<ReturnType<Suite[Asked]>> {
    const reply = this.queue.then(async () => {
      const worker = (this.worker ??= this.start());
      const { snapshot, root } = this.project;
      const job: Job = { name, argument, ...(snapshot !== this.loaded && { folder: folderOf(snapshot, root) }) };
      this.loaded = undefined;
      worker.postMessage(job);
      const answered = once(worker, 'message') as Promise<[{ result: ReturnType<Suite[Asked]>; error?: string }]>;
      // A listener keeps the process alive, which a long search must not do once the workbench is stopped.
      worker.unref();
      const [{ result, error }] = await answered;
      if (error !== undefined) throw new Error(error);
      this.loaded = snapshot;
      return result;
    });
    this.queue = reply.catch(() => undefined);
    return reply;
  }

  private start(): Worker {
    this.loaded = undefined;
    return startWorker('probe/thread-main.ts').on('error', () => (this.worker = undefined));
  }
}
