import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { writeFileSync } from 'atomically'
import { app } from 'electron'
import type * as z from 'zod'

/** A small JSON file in the user's profile. It holds only conveniences, so no fault in it is worth a message. */
export class ProfileFile<Value> {
  constructor(
    private readonly name: string,
    private readonly schema: z.ZodType<Value>,
  ) {}

  /** Undefined on a first launch, or if the file is damaged. */
  read(): Value | undefined {
    try {
      return this.schema.parse(JSON.parse(readFileSync(this.path, 'utf8')))
    } catch {
      return undefined
    }
  }

  /** At once, since this can be the last thing before the app quits. */
  write(value: Value): void {
    try {
      writeFileSync(this.path, JSON.stringify(value), { fsync: false })
    } catch {
      // A profile that cannot be written to must not fail an open, a save or the closing of the window.
    }
  }

  private get path(): string {
    return join(app.getPath('userData'), this.name)
  }
}
