import { readFileSync } from 'node:fs'
import { dirname, extname, join } from 'node:path'
import { Marked, type Tokens } from 'marked'
import type { Plugin } from 'vite'

const WITHIN_MANUAL = /^([\w-]+\.md)?(#.*)?$/

/** As GitHub makes them, so that one link works in both places. */
const anchorOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-')

/** Imports a page of the manual as its title and HTML, with its images inside and no link that leads out. */
export function markdown(): Plugin {
  return {
    name: 'markdown',
    transform(source, path) {
      if (!path.endsWith('.md')) return
      const marked = new Marked({
        renderer: {
          heading({ depth, text, tokens }: Tokens.Heading) {
            return `<h${depth} data-anchor="${anchorOf(text)}">${this.parser.parseInline(tokens)}</h${depth}>`
          },
          link({ href, tokens }: Tokens.Link) {
            return WITHIN_MANUAL.test(href) ? false : this.parser.parseInline(tokens)
          },
        },
        walkTokens(token) {
          if (token.type !== 'image') return
          const bytes = readFileSync(join(dirname(path), token.href), 'base64')
          token.href = `data:image/${extname(token.href).slice(1)};base64,${bytes}`
        },
      })
      const page = { title: /^# (.*)/.exec(source)?.[1], html: marked.parse(source) }
      return { code: `export default ${JSON.stringify(page)}`, map: null }
    },
  }
}
