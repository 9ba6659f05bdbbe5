import type { HttpOutcome } from '../../engine/runtime/index.ts';

/** Where the visitor is. A refusal has the status 403, and a browser that cannot tell gives 503. */
export function findPosition(): Promise<HttpOutcome> {
  if (!('geolocation' in navigator)) return Promise.resolve({ status: 503 });
  return new Promise((done) => {
    navigator.geolocation.getCurrentPosition(
      ({ coords: { latitude, longitude } }) => done({ status: 200, body: { latitude, longitude } }),
      (error) => done({ status: error.code === error.PERMISSION_DENIED ? 403 : 503 }),
    );
  });
}
