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
