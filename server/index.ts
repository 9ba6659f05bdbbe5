export type {
  AttemptRule,
  Backend,
  BackendCommand,
  BackendTools,
  CommandTools,
  KeptMessage,
  LimitRule,
  MailMessage,
  Migration,
} from './backend.ts';
export { isPostgres, lock } from './database/lock.ts';
export { RequestError } from './request-error.ts';
export { UsageError } from './usage-error.ts';
