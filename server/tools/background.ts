import { setTimeout as sleep } from 'node:timers/promises';
import type { BackendTools } from '../backend.ts';
import type { Log } from '../log.ts';
import type { Courier } from './courier.ts';

const TICK_MS = 1000;
const MINUTE_MS = 60_000;
const GRACE_MS = 3000;
const ABORT_GRACE_MS = 500;

interface Job {
  name: string;
  minutes: number;
  work: () => Promise<void>;
  dueAt: number;
  running?: Promise<void>;
}

/** What a server does between requests: the outbox's deliveries and the periodic jobs. */
export interface Background {
  every: BackendTools['every'];
  start: () => void;
  runDue: () => Promise<void>;
  stop: () => Promise<void>;
}

export function createBackground(courier: Courier, now: () => Date, log: Log): Background {
  const jobs: Job[] = [];
  let timer: NodeJS.Timeout | undefined;

  async function run(job: Job): Promise<void> {
    job.dueAt = now().getTime() + job.minutes * MINUTE_MS;
    try {
      await job.work();
    } catch (error) {
      job.dueAt = Math.min(job.dueAt, now().getTime() + MINUTE_MS);
      log.warn({ job: job.name, err: error }, 'A periodic job failed and will be tried again');
    }
  }

  function startDueJobs(): void {
    for (const job of jobs) {
      if (job.dueAt <= now().getTime()) job.running ??= run(job).finally(() => delete job.running);
    }
  }

  const jobsEnded = (): Promise<unknown> => Promise.all(jobs.flatMap(({ running }) => running ?? []));

  function tick(): void {
    startDueJobs();
    courier.wake();
  }

  return {
    every({ name, minutes }, work) {
      if (!(minutes > 0)) throw new Error(`The job "${name}" needs a number of minutes above 0.`);
      jobs.push({ name, minutes, work, dueAt: -Infinity });
    },
    start() {
      courier.start();
      timer ??= setInterval(tick, TICK_MS).unref();
      tick();
    },
    async runDue() {
      await jobsEnded();
      startDueJobs();
      await jobsEnded();
      await courier.deliverDue();
    },
    async stop() {
      clearInterval(timer);
      const ended = Promise.all([courier.stop(), jobsEnded()]);
      await waitAtMost(GRACE_MS, ended);
      courier.abort();
      await waitAtMost(ABORT_GRACE_MS, ended);
    },
  };
}

async function waitAtMost(ms: number, work: Promise<unknown>): Promise<void> {
  const timer = new AbortController();
  await Promise.race([work, sleep(ms, undefined, { signal: timer.signal })]);
  timer.abort();
}
