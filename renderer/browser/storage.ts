export interface TabStorage {
  read: () => string | null;
  write: (saved: string) => void;
  clear: () => void;
}

/** One journey's place in the tab's storage. What the browser refuses to hold is kept for as long as the page lives. */
export function createTabStorage(journeyId: string, basePath: string): TabStorage {
  const key = `journey:${journeyId}:${basePath}`;
  let refused: string | null = null;

  function clear(): void {
    refused = null;
    attempt(() => sessionStorage.removeItem(key));
  }

  return {
    read: () => attempt(() => sessionStorage.getItem(key)) ?? refused,
    write(saved) {
      try {
        sessionStorage.setItem(key, saved);
        refused = null;
      } catch {
        // An older copy would bring back, at the next reload, answers that have since been changed or sent.
        clear();
        refused = saved;
      }
    },
    clear,
  };
}

/** Where storage is blocked, even naming `sessionStorage` throws. */
function attempt<T>(touch: () => T): T | null {
  try {
    return touch();
  } catch {
    return null;
  }
}
