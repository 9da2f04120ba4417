import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { writeFileSync } from 'atomically'
import { app, nativeTheme, type BrowserWindow } from 'electron'
import * as z from 'zod'

const preferencesSchema = z.object({
  theme: z.enum(['system', 'light', 'dark']).default('system'),
  width: z.int().default(1440),
  height: z.int().default(900),
  maximised: z.boolean().default(false),
})
export type Preferences = z.infer<typeof preferencesSchema>

const path = (): string => join(app.getPath('userData'), 'window.json')

/** The defaults on a first launch, or if the file is damaged. */
export function readPreferences(): Preferences {
  try {
    return preferencesSchema.parse(JSON.parse(readFileSync(path(), 'utf8')))
  } catch {
    return preferencesSchema.parse({})
  }
}

export function savePreferences(window: BrowserWindow): void {
  const { width, height } = window.getNormalBounds()
  const preferences: Preferences = { theme: nativeTheme.themeSource, width, height, maximised: window.isMaximized() }
  try {
    writeFileSync(path(), JSON.stringify(preferences))
  } catch {
    // A profile that cannot be written to must not keep the window from closing.
  }
}
