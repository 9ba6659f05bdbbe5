import type { Cancel, Json, View, Visit } from '../../../engine/runtime/index.ts';
import { newId } from '../../browser/new-id.ts';

export interface UploadListeners {
  /** From 0 to 1. */
  onProgress: (share: number) => void;
  /** `status` is 0 when there was no reply. */
  onDone: (status: number, body?: Json) => void;
}

/** Sends one file for the field with this id. Its listeners are called later, and never after its `Cancel`. */
export type SendFile = (field: string, file: File, listeners: UploadListeners) => Cancel;

interface Upload {
  key: string;
  file: File;
  share: number;
  /** Set while it is being sent. */
  cancel?: Cancel | undefined;
}

/** The bytes of a visit's chosen files, and their uploads, which go on whatever screen is drawn. */
export class Uploads {
  private readonly held = new Map<string, Upload>();
  private readonly listeners = new Set<() => void>();
  private readonly visit: { view: View; send: Visit['send'] };
  private readonly sendFile: SendFile;

  constructor(visit: { view: View; send: Visit['send'] }, sendFile: SendFile, closing: AbortSignal) {
    this.visit = visit;
    this.sendFile = sendFile;
    closing.addEventListener('abort', () => this.held.forEach((_, ref) => this.forget(ref)));
    const warn = (event: Event): void => {
      if ([...this.held.values()].some(({ cancel }) => cancel)) event.preventDefault();
    };
    if (!closing.aborted) addEventListener('beforeunload', warn, { signal: closing });
  }

  readonly subscribe = (listener: () => void): Cancel => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  percentOf(ref: string): number {
    return Math.floor((this.held.get(ref)?.share ?? 0) * 100);
  }

  add(key: string, files: readonly File[]): void {
    if (files.length > 0) this.attach(key, new Map(files.map((file) => [newId(), file])));
  }

  retry(key: string, ref: string): void {
    const upload = this.held.get(ref);
    if (upload) this.attach(key, new Map([[ref, upload.file]]));
  }

  remove(key: string, ref: string): void {
    this.forget(ref);
    this.visit.send({ type: 'detach', key, ref });
  }

  /** The engine decides which files are sent, and which earlier ones they replace. */
  private attach(key: string, files: ReadonlyMap<string, File>): void {
    for (const [ref, file] of files) this.held.set(ref, { key, file, share: 0 });
    this.visit.send({
      type: 'attach',
      key,
      files: Array.from(files, ([ref, { name, size }]) => ({ ref, name, size })),
    });
    const field = this.visit.view.block(key);
    if (field?.type !== 'file') return;
    for (const [ref, upload] of this.held) {
      if (upload.key !== key) continue;
      const listed = field.files.find((file) => file.ref === ref);
      if (listed?.status === 'sending') upload.cancel ??= this.start(field.id, ref, upload);
      else if (!listed?.canRetry) this.forget(ref);
    }
  }

  private start(field: string, ref: string, upload: Upload): Cancel {
    return this.sendFile(field, upload.file, {
      onProgress: (share) => {
        upload.share = share;
        for (const listener of this.listeners) listener();
      },
      onDone: (status, body) => {
        upload.cancel = undefined;
        this.visit.send({ type: 'uploaded', key: upload.key, ref, status, body });
      },
    });
  }

  private forget(ref: string): void {
    this.held.get(ref)?.cancel?.();
    this.held.delete(ref);
  }
}
