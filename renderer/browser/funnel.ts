import type { BrowserVisit } from './browser-visit.ts';

export function watchFunnel(_visit: BrowserVisit, _server: string, _closing: AbortSignal): void {}
