import { parentPort } from 'node:worker_threads';
import { messageOf } from '../../report/explain-error.ts';
import { JOBS, type Parcel, unpacked } from './thread-jobs.ts';

interface Job {
  name: keyof typeof JOBS;
  parcel: Parcel;
  at: [file: string, offset: number];
}

async function run({ name, parcel, at }: Job): Promise<void> {
  try {
    parentPort?.postMessage({ result: await JOBS[name](unpacked(parcel), ...at) });
  } catch (error) {
    parentPort?.postMessage({ error: messageOf(error) });
  }
}

parentPort?.on('message', (job: Job) => void run(job));
