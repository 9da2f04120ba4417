import { readFileSync } from 'node:fs'
import { expect, type Locator } from '@playwright/test'
import Papa from 'papaparse'
import type { App } from './app'

/** The settings and results of the analysis on screen. */
export class AnalysisScreen {
  readonly settings: Locator
  readonly results: Locator

  constructor(private readonly app: App) {
    this.settings = app.page.getByRole('region', { name: 'Settings' })
    this.results = app.page.getByRole('region', { name: 'Results' })
  }

  static async ofExample(app: App, title: string) {
    await app.page.getByRole('button', { name: new RegExp(`^${title}`) }).click()
    return new AnalysisScreen(app).settled()
  }

  static async create(app: App, kind: string) {
    await app.page.getByRole('region', { name: 'New analysis' }).getByRole('button', { name: kind }).click()
    return new AnalysisScreen(app)
  }

  async settled() {
    await expect(this.results).toHaveAttribute('aria-busy', 'false')
    return this
  }

  field(label: string) {
    return this.settings.getByLabel(label, { exact: true })
  }

  async choose(label: string, option: string) {
    await this.field(label).selectOption({ label: option })
  }

  async pickColumns(label: string, ...names: string[]) {
    const { page } = this.app
    await this.field(label).click()
    for (const name of names) await page.getByRole('listbox').getByRole('option', { name, exact: true }).click()
    await page.keyboard.press('Escape')
    await expect(page.getByLabel('Search columns')).toBeHidden()
  }

  /** Clicks what opens a save dialog, and gives the file that was written. */
  async save(button: Locator, path: string) {
    await this.app.answerSaveDialog(path)
    await button.click()
    await expect(this.app.page.getByText(`Saved “${path.split(/[\\/]/).at(-1)}”`)).toBeVisible()
    return readFileSync(path)
  }

  /** Chooses an item of the analysis's Export menu. */
  async export(item: string, path: string) {
    await this.results.getByRole('button', { name: 'Export', exact: true }).click()
    return this.save(this.app.page.getByRole('menuitem', { name: item }), path)
  }

  /** The first table, at full precision, as an object a row. */
  async firstTable(path: string) {
    await this.settled()
    const bytes = await this.save(this.results.getByRole('button', { name: 'Save as CSV' }).first(), path)
    return Papa.parse(bytes.toString(), { header: true, dynamicTyping: true, skipEmptyLines: true }).data
  }
}
