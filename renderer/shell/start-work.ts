import { useAnalyses } from '../analysis/analyses-store'
import type { Draft } from '../analysis/form/field'

/** Called when another table has been opened, with the analyses that come with it. */
export function startWork(documents: Draft[]): void {
  useAnalyses().load(documents.map((document) => ({ document })))
}
