import { InputError } from '@shared/contracts/input-error'
import { listed, quoted } from '@shared/contracts/wording'
import { parseArgs } from 'node:util'
import { version } from '../../package.json'
import type { Command, Flags, FlagValues } from './command'
import { DATA_FLAGS } from './data-flags'
import { commandHelp, generalHelp, usage } from './help'

/** Only the one that is asked for is loaded: `inspect` needs none of the statistics. */
const COMMANDS = new Map<string, () => Promise<Command>>([
  ['run', async () => (await import('./run')).run],
  ['inspect', async () => (await import('./inspect')).inspect],
])

/** Runs a command line, and resolves to what it prints. */
export async function dispatch([name = '--help', ...rest]: string[]): Promise<string> {
  if (['--help', '-h', 'help'].includes(name))
    return generalHelp(await Promise.all(Array.from(COMMANDS, async ([known, load]) => [known, await load()] as const)))
  if (['--version', '-v'].includes(name)) return version
  const command = await COMMANDS.get(name)?.()
  if (!command) {
    throw new InputError(
      `There is no command ${quoted(name)}. The commands are ${listed([...COMMANDS.keys()])}: see bootfold --help.`,
    )
  }
  if (rest.includes('--help') || rest.includes('-h')) return commandHelp(name, command)
  const { operands, values } = parseFlags(name, rest, { ...command.flags, ...DATA_FLAGS })
  const lacking = command.operands.filter((operand) => !operand.startsWith('[')).at(operands.length)
  if (lacking || operands.length > command.operands.length) {
    const fault = lacking
      ? `${lacking} is missing.`
      : `${quoted(operands[command.operands.length])} is one argument too many. Put quotes around a name with spaces.`
    throw new InputError(`${fault}\nUsage: ${usage(name, command)}`)
  }
  return command.run(operands, values)
}

function parseFlags(command: string, args: string[], flags: Flags): { operands: string[]; values: FlagValues } {
  const options = Object.fromEntries(
    Object.entries(flags).map(([name, { value, multiple = false }]) => [
      name,
      { type: value ? 'string' : 'boolean', multiple } as const,
    ]),
  )
  // Strict parsing would refuse a value such as -999.
  const { positionals, values, tokens } = parseArgs({ args, options, strict: false, tokens: true })
  for (const token of tokens) {
    if (token.kind !== 'option') continue
    const refusal = (fault: string): InputError =>
      new InputError(`${token.rawName} ${fault}. See bootfold ${command} --help.`)
    if (!Object.hasOwn(flags, token.name)) throw refusal('is not an option')
    const { value } = flags[token.name]
    if (value && (token.value === undefined || token.value.startsWith('--'))) throw refusal(`needs a value, ${value}`)
    if (!value && token.value !== undefined) throw refusal('takes no value')
  }
  return { operands: positionals, values }
}
