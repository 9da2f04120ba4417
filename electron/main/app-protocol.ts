import { join, sep } from 'node:path'
import { pathToFileURL } from 'node:url'
import { net, protocol } from 'electron'

const SCHEME = 'app'
export const APP_URL = `${SCHEME}://bootfold/index.html`

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  // Menus and the printed report bring style sheets of their own.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "font-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

const PAGE_HEADERS = { 'Content-Type': 'text/html', 'Content-Security-Policy': CONTENT_SECURITY_POLICY }
const pages = new Map<string, string>()

/** Gives a page an address for as long as it takes to load, so that the user's data never go in a temporary file. */
export async function whileServing(html: string, load: (url: string) => Promise<void>): Promise<void> {
  const url = `${SCHEME}://print/${crypto.randomUUID()}`
  pages.set(url, html)
  await load(url).finally(() => pages.delete(url))
}

/** Must run before the app is ready. */
export function registerAppScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ])
}

/** Serves the built page, and nothing outside its folder. */
export function serveApp(): void {
  const root = join(__dirname, '../renderer')
  protocol.handle(SCHEME, async ({ url }) => {
    const page = pages.get(url)
    if (page !== undefined) return new Response(page, { headers: PAGE_HEADERS })
    const path = join(root, new URL(url).pathname)
    if (!path.startsWith(root + sep)) return new Response(null, { status: 404 })
    const file = await net.fetch(pathToFileURL(path).href)
    const headers = new Headers(file.headers)
    headers.set('Content-Security-Policy', CONTENT_SECURITY_POLICY)
    return new Response(file.body, { headers })
  })
}
