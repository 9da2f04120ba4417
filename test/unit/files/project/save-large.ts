// Run as a process of its own by failed-saves.test.ts: saves 8 MB to the path given, and prints how that ended.
import { writeProject } from '../../../../electron/files/project/write-project'

const NOBODY = 65534
const [path, as] = process.argv.slice(2)
// Root may write to any folder.
if (as === 'user' && process.getuid?.() === 0) process.setuid(NOBODY)
// A limit on file size also sends a signal, which a full disk does not.
process.removeAllListeners('SIGXFSZ').on('SIGXFSZ', () => {})

const columns = [{ name: 'x', type: 'number', values: new Float64Array(1e6), levels: [] }]
const provenance = { name: 'large.csv', options: {}, warnings: [] }
const project = { sheet: { rows: 1e6, columns }, version: 'new', edited: false, provenance, analyses: [] }
writeProject({ path, project }).then(
  () => console.log('saved'),
  (error) => console.log(`${error.name}: ${error.message}`),
)
