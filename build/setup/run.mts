import { spawnSync, type SpawnSyncOptions } from 'node:child_process'

/** Runs a program in the terminal, and ends this script with its status if it fails. */
export function run([program, ...args]: string[], options: SpawnSyncOptions = {}): void {
  const { status, error } = spawnSync(program, args, { stdio: 'inherit', ...options })
  if (error) fail(`Could not run ${program}: ${error.message}`)
  if (status !== 0) process.exit(status ?? 1)
}

/** What a program prints, or undefined if it is missing or fails. */
export function outputOf([program, ...args]: string[]): string | undefined {
  const { status, stdout } = spawnSync(program, args, { encoding: 'utf8' })
  return status === 0 ? stdout : undefined
}

export function fail(message: string): never {
  console.error(message)
  process.exit(1)
}
