import { expect, type Locator } from '@playwright/test'
import type { App } from './app'

/** The data view. Rows and columns count from 0. */
export class Grid {
  readonly element: Locator

  constructor(private readonly app: App) {
    this.element = app.page.getByRole('grid')
  }

  cell(row: number, column: number) {
    return this.app.page.locator(`#cell-${row}-${column}`)
  }

  heading(name: string) {
    return this.element.getByRole('columnheader').filter({ has: this.app.page.getByText(name, { exact: true }) })
  }

  /** As keys, with a tab for Tab and a line break for Enter. */
  async type(text: string) {
    for (const key of text) await this.app.page.keyboard.press({ '\t': 'Tab', '\n': 'Enter' }[key] ?? key)
  }

  async paste(text: string) {
    await this.app.electron.evaluate(({ clipboard }, text) => clipboard.writeText(text), text)
    await this.app.page.keyboard.press('ControlOrMeta+V')
  }

  clipboard() {
    return this.app.electron.evaluate(({ clipboard }) => clipboard.readText())
  }

  async command(target: Locator, label: string) {
    await target.click({ button: 'right' })
    await this.app.page.getByRole('menuitem', { name: label }).click()
  }

  /** Fills in the dialog that this button opens. */
  async formula(button: string, formula: string, name?: string) {
    const dialog = this.app.page.getByRole('dialog')
    await this.app.page.getByRole('button', { name: button }).click()
    await dialog.getByRole('textbox').first().fill(formula)
    if (name) await dialog.getByLabel('Name').fill(name)
    await dialog.getByRole('button').last().click()
  }

  async expectColumn(column: number, texts: string[]) {
    for (const [row, text] of texts.entries()) await expect(this.cell(row, column)).toHaveText(text)
  }
}
