import { InputError } from '@shared/contracts/input-error'
import { quoted } from '@shared/contracts/wording'

const admitted = new Set<string>()

/** Records that the user chose this file, so that the window may ask for it. */
export function admit(path: string): string {
  admitted.add(path)
  return path
}

export function admittedPaths(): string[] {
  return [...admitted]
}

export function requireAdmitted(path: string): void {
  if (!admitted.has(path)) throw new InputError(`${quoted(path)} was not chosen in this window. Open it from the menu.`)
}
