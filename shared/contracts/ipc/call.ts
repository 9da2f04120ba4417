import type * as z from 'zod'
import { InputError, messageOf } from '../input-error'

export type CallTable = Record<string, { input: z.ZodType; output: z.ZodType }>

/** What answers a table of calls. */
export type Handlers<Calls extends CallTable> = {
  [Name in keyof Calls]: (
    input: z.output<Calls[Name]['input']>,
  ) => z.output<Calls[Name]['output']> | Promise<z.output<Calls[Name]['output']>>
}

/** An error loses its class between processes, so a fault travels as the sentence that the user will read. */
export type Reply<Value = unknown> = { value: Value } | { fault: string }

export async function settle<Value>(work: () => Value | Promise<Value>): Promise<Reply<Value>> {
  try {
    return { value: await work() }
  } catch (error) {
    return { fault: messageOf(error) }
  }
}

export function unwrap<Value>(reply: Reply<Value>): Value {
  if ('fault' in reply) throw new InputError(reply.fault)
  return reply.value
}

/** The same keys, each with the value made from its name. For building both ends of a table. */
export function mapNames<Name extends string, Value>(
  table: Record<Name, unknown>,
  make: (name: Name) => Value,
): Record<Name, Value> {
  return Object.fromEntries((Object.keys(table) as Name[]).map((name) => [name, make(name)])) as Record<Name, Value>
}
