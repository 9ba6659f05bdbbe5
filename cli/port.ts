const MAX_PORT = 65535;

/** `source` names where it was written, for the message. */
export function portNumber(written: string, source: string): number {
  if (/^\s*\d+\s*$/.test(written) && Number(written) <= MAX_PORT) return Number(written);
  throw new Error(`${source} must be a whole number from 0 to ${MAX_PORT}, not "${written}".`);
}
