import type { Backend, BackendCommand } from 'journey-engine/server';
import { FILES } from './files.ts';
import { importAddressesCommand } from './import/command.ts';
import { exportCommand } from './operator/export-command.ts';
import { handOverCommand } from './operator/hand-over-command.ts';
import { remindCommand } from './operator/remind-command.ts';
import { createProvider } from './provider.ts';

const backend: Backend = createProvider(FILES);

export default backend;

export const commands: Record<string, BackendCommand> = {
  'import-addresses': importAddressesCommand,
  'hand-over': handOverCommand(FILES.catalogueFile),
  'send-reminders': remindCommand(FILES.catalogueFile),
  export: exportCommand,
};
