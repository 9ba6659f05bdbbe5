import type { IncomingMessage, ServerResponse } from 'node:http';
import type { JourneyFolder } from '../../journey-folder.ts';
import { loadBackend } from '../../load-backend.ts';
import { messageOf } from '../../report/explain-error.ts';
import type { Terminal } from '../../terminal.ts';
import { PREVIEW } from '../addresses.ts';
import type { Build, Project } from './project.ts';

export interface BackendOptions {
  folder: JourneyFolder;
  dataDir: string;
  env: Terminal['env'];
}

interface Running {
  app: { routing: (request: IncomingMessage, response: ServerResponse) => void };
  close: () => Promise<void>;
}

/** The journey's backend and the server's own services, without a port. They start when the preview first calls. */
export class RealBackend {
  /** Why they would not start. */
  fault: string | null = null;
  private readonly project: Project;
  private readonly options: BackendOptions;
  private readonly onFault: () => void;
  private key: string | undefined;
  private running: Promise<Running | undefined> = Promise.resolve(undefined);

  constructor(project: Project, options: BackendOptions, onFault: () => void) {
    this.project = project;
    this.options = options;
    this.onFault = onFault;
  }

  async handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const running = await this.current();
    if (running) {
      running.app.routing(request, response);
      return;
    }
    const message = this.fault ?? 'The journey has errors to fix first.';
    response.writeHead(503, { 'content-type': 'application/json' }).end(JSON.stringify({ message }));
  }

  async close(): Promise<void> {
    await (await this.running)?.close();
  }

  /** A backend sees only the journey's `config`. The server's own services see all of it. */
  private current(): Promise<Running | undefined> {
    const build = this.project.build();
    const program = build?.journey.program;
    const key = program?.server ? build?.id : JSON.stringify(program?.config);
    if (build && key !== this.key) {
      this.key = key;
      this.running = this.running.then((old) => this.replace(old, build));
    }
    return this.running;
  }

  private async replace(old: Running | undefined, { journey }: Build): Promise<Running | undefined> {
    const { folder, dataDir, env } = this.options;
    const before = this.fault;
    try {
      await old?.close();
      const [{ prepareServer }, loaded] = await Promise.all([import('../../../server/start.ts'), loadBackend(folder)]);
      const running = await prepareServer({ journey, backend: loaded?.plugin, dataDir, env, bases: [PREVIEW, ''] });
      this.fault = null;
      return running;
    } catch (error) {
      this.fault = messageOf(error);
      this.key = undefined;
      return undefined;
    } finally {
      if (this.fault !== before) this.onFault();
    }
  }
}
