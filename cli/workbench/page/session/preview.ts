import type { JsonObject } from '../../../../engine/runtime/index.ts';
import type { Renames } from '../../edits/rename/migration.ts';
import type { Beginning, Courier, Moment, Picked, PreviewVisit, Transport } from '../../preview/contract.ts';
import type { Address, Player, Stage } from '../../preview/stage.ts';
import type { Preview } from '../contract.ts';
import { signal } from '../signal.ts';

/** The page's side of the preview. What it is told before the frame is ready is kept until then. */
export class PreviewLink implements Preview {
  readonly visit = signal<PreviewVisit | null>(null);
  readonly picked = signal<Picked | null>(null);
  readonly lookingAt = signal<Moment | null>(null);
  readonly address = signal<Address>({ url: '/', canGoBack: false, canGoForward: false });
  /** Why the journey is not on show: the visitor was sent to another site, or it could not be drawn. */
  readonly interruption = signal<{ left: string } | { crash: string } | null>(null);
  readonly isInspecting = signal(false);
  readonly player = signal<Player | null>(null);
  /** For the next build: what has been renamed in it. */
  renames: Renames | undefined;
  private transport: Transport | null = null;
  private courier: Courier | null = null;
  private beginning: Beginning = {};

  readonly setTransport = (transport: Transport, courier: Courier): void => {
    this.transport = transport;
    this.courier = courier;
  };

  readonly setConfig = (config: JsonObject): void => {
    this.beginning = { ...this.beginning, config };
    this.lookingAt.set(null);
    this.player.get()?.setConfig(config);
  };

  readonly restart = (beginning: Beginning = {}): void => {
    this.beginning = { config: this.beginning.config, ...beginning };
    this.interruption.set(null);
    this.lookingAt.set(null);
    this.player.get()?.restart(this.beginning);
  };

  readonly lookBack = (moment: Moment | null): void => {
    if (moment === this.lookingAt.get()) return;
    this.lookingAt.set(moment);
    this.player.get()?.lookBack(moment);
  };

  attach(frame: Window, listeners: Pick<Stage, 'onPick' | 'onKey'>): void {
    const player = frame.createPlayer?.({
      transport: () => this.transport,
      courier: () => this.courier,
      isInspecting: this.isInspecting.get,
      onVisit: this.visit.set,
      onAddress: this.address.set,
      onLeave: (left) => this.interruption.set({ left }),
      onCrash: (crash) => this.interruption.set({ crash }),
      onKey: listeners.onKey,
      onPick: (picked, how) => {
        this.picked.set(picked);
        listeners.onPick(picked, how);
      },
    });
    player?.restart(this.beginning);
    this.player.set(player ?? null);
  }

  async load(): Promise<void> {
    const { renames } = this;
    this.renames = undefined;
    this.lookBack(null);
    if ('crash' in (this.interruption.get() ?? {})) this.interruption.set(null);
    await this.player.get()?.load(renames);
  }
}
