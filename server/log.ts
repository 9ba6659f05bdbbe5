import type { FastifyBaseLogger } from 'fastify';
import { pino } from 'pino';
import { errorCode, errorMessage } from './error-details.ts';

/** Writes `log.warn({ reference, err }, 'Delivery failed')` as one line of JSON. Never hand it an answer. */
export type Log = FastifyBaseLogger;

export const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

const HIDDEN = '[hidden]';
const SHORTEST_HIDDEN = 3;
const LONGEST_MESSAGE = 1000;

export function createLog(
  write: (line: string) => void = (line) => void process.stderr.write(line),
  level: LogLevel = 'warn',
): Log {
  return pino(
    {
      level,
      base: null,
      messageKey: 'message',
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: {
        err: (error: unknown) => describeError(error),
        // Fastify adds these two to lines of its own, and they hold the URL and the headers.
        req: () => undefined,
        res: () => undefined,
        message: (message: unknown) => withoutPrivateParts(String(message)),
      },
    },
    { write },
  );
}

interface ErrorDescription {
  type: string;
  code?: string;
  message: string;
  stack: string[];
}

/**
 * What may be logged of an error: none of its other properties, which a driver fills with the row at fault. Each of
 * `values` is cut from its message.
 */
export function describeError(error: unknown, values: readonly string[] = []): ErrorDescription {
  const message = values
    .filter((value) => value.length >= SHORTEST_HIDDEN)
    .toSorted((a, b) => b.length - a.length)
    .reduce((text, value) => text.replaceAll(value, HIDDEN), errorMessage(error));
  const frames = error instanceof Error ? (error.stack ?? '').replace(error.message, '').split('\n') : [];
  return {
    type: error instanceof Error ? error.name : typeof error,
    code: errorCode(error) || undefined,
    message: withoutPrivateParts(message),
    stack: frames.filter((line) => /^\s+at /.test(line)).map((line) => line.trim()),
  };
}

/** Other people's messages quote queries, passwords in URLs, mail addresses and the JSON that they could not read. */
function withoutPrivateParts(message: string): string {
  return message
    .slice(0, LONGEST_MESSAGE)
    .replace(/\?[^\s"']+/g, `?${HIDDEN}`)
    .replace(/[^\s<>"'/]+@[^\s<>"'/]+/g, HIDDEN)
    .replace(/".*"(?=(\.\.\.)? is not valid JSON)/s, HIDDEN);
}
