import type { Command, Option } from 'commander';

/** Options that several commands share, under one heading of their help. */
export type Group = (command: Command) => void;

export const group =
  (heading: string, create: () => Option[]): Group =>
  (command) => {
    for (const option of create()) command.addOption(option.helpGroup(`${heading}:`));
  };

export function withGroups(command: Command, ...groups: Group[]): Command {
  for (const add of groups) add(command);
  return command;
}
