import type { Context } from '../../context.ts';
import type { Implement } from '../../contract/bind.ts';
import { bundleRoutes } from './bundles.ts';
import { createDesk } from './desk.ts';
import { lookupRoutes } from './lookups.ts';
import { updateRoutes } from './updates.ts';

export function cartRoutes(implement: Implement, context: Context): void {
  const desk = createDesk(context);
  lookupRoutes(implement, context, desk);
  bundleRoutes(implement, context, desk);
  updateRoutes(implement, desk);
}
