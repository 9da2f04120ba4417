import { relative } from 'node:path'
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
      let binary: string | Uint8Array | undefined
      const { error, stderr } = await asc.main(
        [relative('', path), '--enable', 'simd', '-O3', '--noAssert', '--runtime', 'stub', '--outFile', 'kernel.wasm'],
        { writeFile: (_, contents) => void (binary = contents) },
      )
      if (error || !(binary instanceof Uint8Array)) throw new Error(stderr.toString())
      return `export default new Uint8Array([${binary.join()}])`
    },
  }
}
