import type { Command, Flags } from './command'
import { DATA_FLAGS } from './data-flags'

export function usage(name: string, { operands }: Command): string {
  return ['bootfold', name, ...operands, '[options]'].join(' ')
}

export function generalHelp(commands: (readonly [name: string, command: Command])[]): string {
  return [
    'Bootfold: cross-validation and the bootstrap.',
    section('Usage', [
      ...commands.map(([name, command]): [string, string] => [usage(name, command), command.summary]),
      ['bootfold COMMAND --help', 'List the options of a command.'],
      ['bootfold --version', 'Print the version.'],
    ]),
  ].join('\n\n')
}

export function commandHelp(name: string, command: Command): string {
  return [
    `Usage: ${usage(name, command)}`,
    command.summary,
    flagSection('Options', command.flags),
    flagSection('Reading the data (what you do not set is worked out from the file)', DATA_FLAGS),
  ].join('\n\n')
}

function flagSection(title: string, flags: Flags): string {
  return section(
    title,
    Object.entries(flags).map(([name, { value = '', help }]) => [`--${name} ${value}`, help]),
  )
}

function section(title: string, entries: [term: string, meaning: string][]): string {
  const width = Math.max(...entries.map(([term]) => term.length))
  return [`${title}:`, ...entries.map(([term, meaning]) => `  ${term.padEnd(width)}  ${meaning}`)].join('\n')
}
