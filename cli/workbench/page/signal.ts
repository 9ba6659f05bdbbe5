import { useSyncExternalStore } from 'react';

/** A value that changes, and tells its listeners when it has. */
export interface Signal<Value> {
  get: () => Value;
  subscribe: (listener: () => void) => () => void;
}

export interface WritableSignal<Value> extends Signal<Value> {
  set: (value: Value) => void;
}

export function signal<Value>(initial: Value): WritableSignal<Value> {
  const listeners = new Set<() => void>();
  let current = initial;
  return {
    get: () => current,
    set(value) {
      if (Object.is(value, current)) return;
      current = value;
      for (const listener of [...listeners]) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function useSignal<Value>({ subscribe, get }: Signal<Value>): Value {
  return useSyncExternalStore(subscribe, get);
}
