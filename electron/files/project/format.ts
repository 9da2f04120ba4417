import { createHash } from 'node:crypto'
import * as z from 'zod'
import type { Revision } from '@engine/editing/sheet-editor'
import { provenanceSchema, savedAnalysisSchema, type Provenance, type SavedAnalysis } from '@shared/contracts/project'
import { columnTypeSchema } from '@shared/contracts/table'

// The layout is described in docs/project-format.md.

export const SIGNATURE = 'BOOTFOLD PROJECT'
export const FORMAT_VERSION = 1

export interface Project extends Revision {
  provenance: Provenance
  analyses: SavedAnalysis[]
}

export const manifestSchema = z.object({
  provenance: provenanceSchema,
  version: z.string(),
  edited: z.boolean(),
  rows: z.int().min(0),
  columns: z.array(
    z.object({
      name: z.string(),
      type: columnTypeSchema,
      levels: z.array(z.string()),
      formula: z.string().optional(),
      baseline: z.string().optional(),
      origin: z.string().optional(),
      retyped: z.boolean().optional(),
    }),
  ),
  filter: z.string().optional(),
  valuesChecksum: z.string(),
  // A result that cannot be shown is run again, and never locks the user out of the data.
  analyses: z.array(savedAnalysisSchema.extend({ finished: savedAnalysisSchema.shape.finished.catch(undefined) })),
})
export type Manifest = z.infer<typeof manifestSchema>

export function checksumOf(parts: Uint8Array[]): string {
  return parts.reduce((hash, part) => hash.update(part), createHash('sha256')).digest('hex')
}

export function bytesOf({ buffer, byteOffset, byteLength }: Float64Array): Buffer {
  return Buffer.from(buffer, byteOffset, byteLength)
}
