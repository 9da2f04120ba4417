import { join } from 'node:path'
import { EXAMPLES, type ExampleId } from '@shared/contracts/examples'
import { importFile, type Imported } from '../../files/import/import-file'

export function readExample(id: ExampleId): Promise<Imported> {
  return importFile(join(__dirname, 'examples', `${EXAMPLES[id].title}.csv`))
}
