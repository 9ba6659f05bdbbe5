import type { ChatWidget } from '../../engine/runtime/index.ts';

/** The window's property of that name, once a script has put there an object with an `open` method. */
export function findChat(global: string): ChatWidget | null {
  const widget: unknown = Reflect.get(globalThis, global);
  if (typeof widget !== 'object' || widget === null || typeof Reflect.get(widget, 'open') !== 'function') return null;

  const call = (name: keyof ChatWidget): unknown => {
    const method: unknown = Reflect.get(widget, name);
    const result: unknown = typeof method === 'function' ? Reflect.apply(method, widget, []) : null;
    // A chat's failure is not the page's.
    if (result instanceof Promise) result.catch(() => undefined);
    return result;
  };

  return {
    open: () => void call('open'),
    conversationId() {
      const id = call('conversationId');
      return typeof id === 'number' || (typeof id === 'string' && id !== '') ? String(id) : null;
    },
  };
}
