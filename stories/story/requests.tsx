import type { ReactNode } from 'react';
import type { HttpRequest } from '../../engine/runtime/index.ts';

function lineOf({ device, method, url, headers, body }: HttpRequest): string {
  if (device) return `Browser: ${device}`;
  const bearer = headers.Authorization === undefined ? '' : `(${headers.Authorization})`;
  return [method, url, bearer, body].filter(Boolean).join(' ');
}

/** For a feature that leaves no mark on the page, such as logging. */
export function Requests({ requests }: { requests: readonly HttpRequest[] }): ReactNode {
  if (requests.length === 0) return null;
  return (
    <aside className="preview-requests" aria-label="Requests">
      <p>Requests so far</p>
      <ol>
        {requests.map((request, at) => (
          <li key={at}>{lineOf(request)}</li>
        ))}
      </ol>
    </aside>
  );
}
