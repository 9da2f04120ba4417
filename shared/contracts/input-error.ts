/** A fault in what the user gave us. Its message names the cause and the remedy, and is shown as it is. */
export class InputError extends Error {
  override name = 'InputError'
}

/** What to tell the user about anything thrown: never a stack trace. */
export function messageOf(error: unknown): string {
  if (error instanceof InputError) return error.message
  return `Bootfold met an unexpected fault: ${error instanceof Error ? error.message : String(error)}`
}
