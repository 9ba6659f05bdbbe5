import type { Locator } from 'playwright-core';
import type { ChosenFile, UploadEvent } from '../../../engine/runtime/fields/upload-events.ts';
import type { FilesView } from '../../../engine/runtime/index.ts';
import { answer, type Network } from './network.ts';

/** Runs in the page. The files are made there, from one shared block of noughts, so that any size is cheap. */
function chooseFiles(input: HTMLInputElement, files: readonly ChosenFile[]): void {
  const block = new Blob([new Uint8Array(2 ** 20)]);
  const transfer = new DataTransfer();
  for (const { name, size } of files) {
    const whole = Array.from({ length: Math.floor(size / block.size) }, () => block);
    transfer.items.add(new File([...whole, block.slice(0, size % block.size)], name));
  }
  input.files = transfer.files;
  input.dispatchEvent(new Event('change', { bubbles: true }));
}

/** The page really sends each file, and the runner answers in the server's place. */
export async function useFiles(
  element: Locator,
  field: FilesView,
  event: UploadEvent,
  network: Network,
): Promise<void> {
  if (event.type === 'attach') return element.locator('input[type=file]').evaluate(chooseFiles, event.files);
  const item = element.locator(`[data-ref=${JSON.stringify(event.ref)}]`);
  if (event.type === 'detach') return item.locator('[data-act=remove]').click();
  const name = field.files.find(({ ref }) => ref === event.ref)?.name ?? '';
  await answer(await network.heldUpload(name), event);
  await item.locator('progress').waitFor({ state: 'detached' });
}
