export interface Flag {
  /** What the help calls its value, such as NAME. A flag without one is a switch. */
  value?: string
  multiple?: boolean
  help: string
}

export type Flags = Record<string, Flag>
export type FlagValues = Record<string, string | boolean | (string | boolean)[] | undefined>

export interface Command {
  summary: string
  /** What the help calls them, such as DATA. Those in square brackets come last, and may be left out. */
  operands: string[]
  /** Its own. Every command also takes those that say how to read the data. */
  flags: Flags
  /** Resolves to what is printed. */
  run(operands: string[], flags: FlagValues): Promise<string>
}

export const JSON_FLAG: Flags = { json: { help: 'Print JSON instead of tables.' } }
