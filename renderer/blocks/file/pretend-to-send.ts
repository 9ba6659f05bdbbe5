import { standInFile } from '../../../engine/runtime/fields/stand-in-file.ts';
import type { SendFile } from './uploads.ts';

const STEPS = 5;
const STEP_MS = 150;

/** For previews, which have no server: shows some progress, then succeeds. The file goes nowhere. */
export const pretendToSend: SendFile = (_field, file, { onProgress, onDone }) => {
  let step = 0;
  const timer = setInterval(() => {
    step += 1;
    if (step <= STEPS) return onProgress(step / STEPS);
    clearInterval(timer);
    onDone(201, standInFile(file));
  }, STEP_MS);
  return () => clearInterval(timer);
};
