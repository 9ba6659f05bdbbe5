import { onTestFinished, vi } from 'vitest';

/** Takes over the server's log for this test, and gives a way to read it. */
export function captureServerLog() {
  const spy = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => spy.mockRestore());
  return () => spy.mock.calls.flat().join('\n');
}
