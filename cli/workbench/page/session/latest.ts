/** Runs a job, but never twice at once: any number of calls while it is running make it run once more. */
export function coalesced(job: () => Promise<void>, onFault: (error: unknown) => void): () => void {
  let isRunning = false;
  let isWanted = false;

  function run(): void {
    isWanted = isRunning;
    if (isRunning) return;
    isRunning = true;
    void job()
      .catch(onFault)
      .finally(() => {
        isRunning = false;
        if (isWanted) run();
      });
  }
  return run;
}
