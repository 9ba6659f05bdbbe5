import { parentPort } from 'node:worker_threads';
import { messageOf } from '../../report/explain-error.ts';
import { JOBS, type Parcel, unpacked } from './thread-jobs.ts';

interface Job {
  name: keyof typeof JOBS;
  parcel: Parcel;
  details: unknown[];
}

async function run({ name, parcel, details }: Job): Promise<void> {
  try {
    const result: unknown = await Reflect.apply(JOBS[name], undefined, [unpacked(parcel), ...details]);
    parentPort?.postMessage({ result });
  } catch (error) {
    parentPort?.postMessage({ error: messageOf(error) });
  }
}

parentPort?.on('message', (job: Job) => void run(job));
