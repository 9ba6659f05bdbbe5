import type { Command } from 'commander';
import { commandLine } from '../../cli/run.ts';
import { code, plain, table } from './markdown.ts';

function sectionsOf(command: Command): string[] {
  if (command.commands.length > 0) return command.commands.flatMap(sectionsOf);
  const help = command.createHelp();
  const usage = help.commandUsage(command);
  const rows = [
    ...command.registeredArguments.map((each) => [code(each.name()), plain(help.argumentDescription(each))]),
    ...command.options.map((each) => [code(each.flags), plain(help.optionDescription(each))]),
  ];
  return [
    `## ${usage.replace(/^journey | [[<].*/g, '')}`,
    `${code(usage)}: ${plain(command.description())}`,
    ...(rows.length > 0 ? [table(['Argument', 'Meaning'], rows)] : []),
  ];
}

export function commandsPage(): string[] {
  const ignore = (): void => undefined;
  const terminal = {
    cwd: '.',
    command: 'journey',
    env: {},
    out: ignore,
    err: ignore,
    stopSignal: () => AbortSignal.abort(),
  };
  return [
    '# Every command and option',
    '[Commands](../commands.md) explains what they read, write and print.',
    ...sectionsOf(commandLine(terminal, ignore)),
  ];
}
