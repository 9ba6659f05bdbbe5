import { STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import { errorCode } from './error-details.ts';

type Refusal = [status: number, code: string, message: string];

const MALFORMED: Refusal = [400, 'MALFORMED_REQUEST', 'The request is not valid HTTP.'];
const REFUSALS: Partial<Record<string, Refusal>> = {
  ERR_HTTP_REQUEST_TIMEOUT: [408, 'REQUEST_TIMEOUT', 'The request headers took too long to arrive.'],
  HPE_HEADER_OVERFLOW: [431, 'HEADERS_TOO_LARGE', 'The URL and headers of the request are over the limit of 16 KB.'],
};

/** Answers what never became a request, in the same shape as any other refusal. */
export function refuseConnection(error: Error, socket: Socket): void {
  // A spare connection that a browser never used is owed no answer.
  if (socket.writable && socket.bytesRead > 0) {
    const [status, code, message] = REFUSALS[errorCode(error)] ?? MALFORMED;
    const body = JSON.stringify({ code, message });
    const headers = ['Content-Type: application/json', `Content-Length: ${body.length}`, 'Connection: close'];
    socket.write([`HTTP/1.1 ${status} ${STATUS_CODES[status] ?? ''}`, ...headers, '', body].join('\r\n'));
  }
  socket.destroy();
}
