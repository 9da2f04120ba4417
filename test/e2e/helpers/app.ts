import { mkdirSync, writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { _electron, test as base, expect, type ElectronApplication, type Page } from '@playwright/test'

export { expect }

/** The running app, with what a test needs to stand in for the user's side of native dialogs and menus. */
export class App {
  constructor(
    readonly electron: ElectronApplication,
    readonly page: Page,
  ) {}

  async answerOpenDialog(path: string) {
    await this.electron.evaluate(({ dialog }, path) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] })
    }, path)
  }

  async answerSaveDialog(path: string) {
    await this.electron.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath })
    }, path)
  }

  /** Presses this button in every native prompt from now on. */
  async answerPrompts(button: string) {
    await this.electron.evaluate(({ dialog }, button) => {
      globalThis.prompts = []
      dialog.showMessageBox = async (_window, { message, buttons }) => {
        globalThis.prompts.push(message)
        return { response: buttons.indexOf(button) }
      }
    }, button)
  }

  /** What was asked since the last `answerPrompts`. */
  prompts() {
    return this.electron.evaluate(() => globalThis.prompts)
  }

  async chooseMenu(...labels: string[]) {
    await this.electron.evaluate(({ Menu }, labels) => {
      let item = { submenu: Menu.getApplicationMenu() }
      for (const label of labels) item = item.submenu.items.find((other) => other.label.replace('&', '') === label)
      item.click()
    }, labels)
  }

  async openFile(path: string) {
    await this.answerOpenDialog(path)
    await this.chooseMenu('File', 'Open…')
  }

  async dropFile(path: string) {
    const session = await this.page.context().newCDPSession(this.page)
    const drag = { x: 500, y: 300, data: { items: [], files: [path], dragOperationsMask: 1 } }
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
      await session.send('Input.dispatchDragEvent', { type, ...drag })
    }
  }

  async resize(width: number, height: number) {
    await this.electron.evaluate(
      ({ BrowserWindow }, [width, height]) => BrowserWindow.getAllWindows()[0].setContentSize(width, height),
      [width, height],
    )
  }

  servicePid() {
    return this.electron.evaluate(({ app }) => app.getAppMetrics().find(({ name }) => name === 'Bootfold service')?.pid)
  }
}

interface Fixtures {
  /** Starts the app with these arguments. Launches within one test share a profile. */
  launch(args?: string[]): Promise<App>
  app: App
  /** Writes a file in the test's own folder, and gives its path. */
  file(name: string, content: string | Uint8Array): string
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async launch({}, use, info) {
    const started: ElectronApplication[] = []
    const pageErrors: Error[] = []
    await use(async (args = []) => {
      const packaged = process.env.BOOTFOLD_PACKAGED
      const executablePath = packaged ?? process.env.BOOTFOLD_ELECTRON
      if (!executablePath) throw new Error('Run these tests with `npm run test:e2e`, which sets up Electron.')
      const electron = await _electron.launch({
        executablePath,
        args: [...(packaged ? [] : [resolve('.')]), `--user-data-dir=${info.outputPath('profile')}`, ...args],
        chromiumSandbox: process.getuid?.() !== 0,
        colorScheme: null,
      })
      started.push(electron)
      const page = await electron.firstWindow()
      page.on('pageerror', (error) => error.name !== 'InputError' && pageErrors.push(error))
      await page.getByRole('main').waitFor()
      const app = new App(electron, page)
      await app.answerPrompts('Don’t save')
      return app
    })
    // Exiting outright passes by any prompt about unsaved work. It fails only if the app has already gone.
    for (const electron of started) await electron.evaluate(({ app }) => app.exit()).catch(() => {})
    expect(pageErrors).toEqual([])
  },
  app: async ({ launch }, use) => use(await launch()),
  // eslint-disable-next-line no-empty-pattern -- As above.
  async file({}, use, info) {
    mkdirSync(info.outputDir, { recursive: true })
    await use((name, content) => {
      writeFileSync(info.outputPath(name), content)
      return info.outputPath(name)
    })
  },
})

/** CSV text with this header and a row for each index. */
export function csv(header: string[], rows: number, row: (index: number) => unknown[]) {
  return [header, ...Array.from({ length: rows }, (_, index) => row(index))].map((cells) => cells.join()).join('\n')
}
