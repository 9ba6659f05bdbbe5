/** What a command knows of the process that it runs in. */
export interface Terminal {
  /** The folder that the user's paths are relative to. */
  cwd: string;
  /** What the user types to run this program. */
  command: string;
  env: Readonly<Record<string, string | undefined>>;
  out: (text: string) => void;
  /** As `out`, for long output: it waits until the reader has taken the text, or has gone. */
  outPatiently?: (text: string) => Promise<'taken' | 'closed'>;
  err: (text: string) => void;
  /** From this call on, a request to stop aborts the signal instead of ending the process. */
  stopSignal: () => AbortSignal;
}

/** A command that cannot run throws instead, with a message for the user, and the exit code is 2. */
export type Outcome = 'passed' | 'failed';
