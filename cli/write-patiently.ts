import type { Writable } from 'node:stream';
import type { Terminal } from './terminal.ts';

/** A terminal's `outPatiently`, for a stream whose `error` events are handled elsewhere. */
export function writePatiently(stream: Writable): NonNullable<Terminal['outPatiently']> {
  return (text) =>
    new Promise((resolve, reject) => {
      stream.write(text, (error) => {
        if (!error) resolve('taken');
        else if ('code' in error && (error.code === 'EPIPE' || error.code === 'ECONNRESET')) resolve('closed');
        else reject(new Error(`The output could not be written (${error.message}).`, { cause: error }));
      });
    });
}
