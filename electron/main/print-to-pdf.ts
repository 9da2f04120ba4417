import { app, BrowserWindow } from 'electron'
import { whileServing } from './app-protocol'

const LETTER_COUNTRIES = ['US', 'CA', 'MX']

/** Lays the page out in a hidden window that runs no script. The page's own size, if it has one, is kept. */
export async function printToPdf(html: string): Promise<Uint8Array> {
  const printer = new BrowserWindow({ show: false, webPreferences: { javascript: false, sandbox: true } })
  try {
    await whileServing(html, (url) => printer.loadURL(url))
    return await printer.webContents.printToPDF({
      pageSize: LETTER_COUNTRIES.includes(app.getLocaleCountryCode()) ? 'Letter' : 'A4',
      preferCSSPageSize: true,
      printBackground: true,
      generateTaggedPDF: true,
      generateDocumentOutline: true,
    })
  } finally {
    printer.destroy()
  }
}
