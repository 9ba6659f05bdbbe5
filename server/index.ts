export type {
  AttemptRule,
  Backend,
  BackendCommand,
  BackendTools,
  CommandTools,
  MailMessage,
  Migration,
  OutboxMessage,
} from './backend.ts';
export { RequestError } from './request-error.ts';
export { UsageError } from './usage-error.ts';
