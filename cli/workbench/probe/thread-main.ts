import { parentPort } from 'node:worker_threads';
import { messageOf } from '../../report/explain-error.ts';
import { unpacked } from '../server/thread-jobs.ts';
import type { Job } from './suite-thread.ts';
import { Suite } from './suite.ts';

const suite = new Suite();

parentPort?.on('message', ({ folder, name, argument }: Job) => {
  try {
    if (folder) suite.load(unpacked(folder.parcel), folder.root, folder.buildId);
    parentPort?.postMessage({ result: suite[name](argument as never) });
  } catch (error) {
    parentPort?.postMessage({ error: messageOf(error) });
  }
});
