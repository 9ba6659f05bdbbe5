import type { Route } from 'playwright-core';
import type { HttpOutcome, JsonObject } from '../../../engine/runtime/index.ts';
import { SERVICE_PATH } from '../../../engine/runtime/service/wire.ts';
import { REQUEST_HEADER } from './page/protocol.ts';

/** A blank page of the site's own that stands, in the tab's history, for one outside. */
const OUTSIDE = '/journey-test-outside';
const BLANK_IMAGE = '<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100"/>';

interface Slot {
  route: Promise<Route>;
  fill: (route: Route) => void;
}

/** Takes every request of a tab. Only those for the site's own files go anywhere. */
export class Network {
  private readonly calls = new Map<number, Slot>();
  private readonly uploads: Route[] = [];
  private onUpload: (() => void) | undefined;
  private readonly origin: string;
  private readonly config: JsonObject;

  constructor(origin: string, config: JsonObject) {
    this.origin = origin;
    this.config = config;
  }

  readonly handle = async (route: Route): Promise<void> => {
    const request = route.request();
    const id = request.headers()[REQUEST_HEADER];
    const { origin, pathname } = new URL(request.url());
    if (id !== undefined) this.slot(Number(id)).fill(route);
    else if (origin !== this.origin) {
      if (request.resourceType() === 'image') await route.fulfill({ contentType: 'image/svg+xml', body: BLANK_IMAGE });
      else await route.abort();
    } else if (pathname === '/config.json') await route.fulfill({ json: this.config });
    else if (pathname === `/${SERVICE_PATH}/uploads`) {
      this.uploads.push(route);
      this.onUpload?.();
    } else if (pathname === OUTSIDE) await route.fulfill({ contentType: 'text/html', body: '<title>Outside</title>' });
    else await route.continue();
  };

  /** A call's request, unanswered, once it has reached the network. */
  async held(id: number): Promise<Route> {
    const route = await this.slot(id).route;
    this.calls.delete(id);
    return route;
  }

  /** The upload of a file with this name, unanswered, once it has reached the network. */
  async heldUpload(name: string): Promise<Route> {
    const index = this.uploads.findIndex((route) => new URL(route.request().url()).searchParams.get('name') === name);
    const [route] = index < 0 ? [] : this.uploads.splice(index, 1);
    if (route) return route;
    await new Promise<void>((resolve) => (this.onUpload = resolve));
    return this.heldUpload(name);
  }

  standInFor(url: string): string {
    return `${this.origin}${OUTSIDE}?${new URLSearchParams({ url }).toString()}`;
  }

  /** The outside URL that an address stands in for, if it does. */
  standsFor(address: string): string | null {
    const { pathname, searchParams } = new URL(address);
    return pathname === OUTSIDE ? searchParams.get('url') : null;
  }

  private slot(id: number): Slot {
    let fill: Slot['fill'] = () => undefined;
    const slot = this.calls.get(id) ?? { route: new Promise<Route>((resolve) => (fill = resolve)), fill };
    this.calls.set(id, slot);
    return slot;
  }
}

export function answer(route: Route, outcome: HttpOutcome): Promise<void> {
  if ('failure' in outcome) return route.abort();
  const { status, body } = outcome;
  return route.fulfill({
    status,
    contentType: 'application/json',
    body: body === undefined ? '' : JSON.stringify(body),
  });
}
