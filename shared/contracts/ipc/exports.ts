import * as z from 'zod'
import { jobIdSchema } from '../job'

export const imageFormatSchema = z.enum(['png', 'svg'])
export type ImageFormat = z.infer<typeof imageFormatSchema>

/** What the dialog suggests, without an extension. */
const name = z.string()
/** The name that the user gave the file, or null if they closed the dialog. */
const output = z.string().nullable()

export const exportCalls = {
  saveImage: { input: z.object({ name, format: imageFormatSchema, bytes: z.instanceof(Uint8Array) }), output },
  saveTable: {
    input: z.object({
      name,
      header: z.array(z.string()),
      rows: z.array(z.array(z.union([z.string(), z.number()]).nullable())),
    }),
    output,
  },
  saveAttachment: { input: z.object({ name, job: jobIdSchema, attachment: z.string() }), output },
}
