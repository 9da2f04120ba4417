import { readFile } from 'node:fs/promises'
import asc from 'assemblyscript/asc'
import type { Plugin } from 'vite'

const SUFFIX = '?assemble'

/** Turns `import bytes from './file.as.ts?assemble'` into the compiled WebAssembly, so no binary is kept in git. */
export function assemblyScript(): Plugin {
  return {
    name: 'assemblyscript',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith(SUFFIX)) return
      const path = id.slice(0, -SUFFIX.length)
      this.addWatchFile(path)
      const { error, stderr, binary } = await asc.compileString(await readFile(path, 'utf8'), {
        enable: ['simd'],
        optimizeLevel: 3,
        runtime: 'stub',
      })
      if (error || !binary) throw new Error(stderr.toString())
      return `export default new Uint8Array([${binary.join()}])`
    },
  }
}
