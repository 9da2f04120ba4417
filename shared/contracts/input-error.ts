/** A fault in what the user gave us. Its message names the cause and the remedy, and is shown as it is. */
export class InputError extends Error {
  override name = 'InputError'
}

/** As Node and V8 word it, for a worker's heap and for a typed array. */
const OUT_OF_MEMORY = /out of memory|allocation failed/i
const TOO_LARGE =
  'There was not enough memory for this. Your data are safe. Use fewer replicates, rows or columns, or close other programs.'

/** What to tell the user about anything thrown: never a stack trace. */
export function messageOf(error: unknown): string {
  if (error instanceof InputError) return error.message
  if (error instanceof Error && OUT_OF_MEMORY.test(error.message)) return TOO_LARGE
  return `Bootfold met an unexpected fault: ${error instanceof Error ? error.message : String(error)}`
}
