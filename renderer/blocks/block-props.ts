import type { ContentView } from '../../engine/runtime/index.ts';

export interface BlockProps<Type extends ContentView['type']> {
  block: ContentView & { type: Type };
}
