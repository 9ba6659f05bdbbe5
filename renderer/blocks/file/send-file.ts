import type { Json } from '../../../engine/runtime/index.ts';
import { SERVICE_PATH } from '../../../engine/runtime/service/wire.ts';
import type { SendFile } from './uploads.ts';

/** A whole upload may take any time, but not one that has stopped moving. */
const STALL_MS = 60_000;

/** `server` is the address of the journey's server, ending in a slash. `fetch` cannot tell how much it has sent. */
export function sendFileTo(server: string): SendFile {
  return (field, file, { onProgress, onDone }) => {
    const url = new URL(`${SERVICE_PATH}/uploads`, server);
    url.search = new URLSearchParams({ field, name: file.name }).toString();
    const request = new XMLHttpRequest();
    let stall = setTimeout(() => request.abort(), STALL_MS);
    request.upload.onprogress = ({ loaded, total }) => {
      clearTimeout(stall);
      stall = setTimeout(() => request.abort(), STALL_MS);
      onProgress(total > 0 ? loaded / total : 0);
    };
    request.onloadend = () => {
      clearTimeout(stall);
      onDone(request.status, request.response as Json);
    };
    request.open('POST', url);
    request.responseType = 'json';
    request.setRequestHeader('content-type', 'application/octet-stream');
    request.send(file);
    return () => {
      clearTimeout(stall);
      request.onloadend = request.upload.onprogress = null;
      request.abort();
    };
  };
}
