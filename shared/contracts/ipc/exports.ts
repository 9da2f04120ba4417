import * as z from 'zod'
import { analysisSchema } from '../analysis'
import { jobIdSchema } from '../job'
import { resultSchema } from '../result'
import { cellSchema } from '../table'

/** What each extension is called in menus and dialogs. */
export const FILE_TYPES = {
  png: 'PNG image',
  svg: 'SVG drawing',
  pdf: 'PDF',
  docx: 'Word document',
  html: 'Web page',
  xlsx: 'Excel workbook',
  csv: 'CSV',
  tex: 'LaTeX',
  md: 'Markdown',
  json: 'Analysis document',
  R: 'R script',
}
export type FileType = keyof typeof FILE_TYPES

const sheetFormatSchema = z.enum(['csv', 'xlsx'])
export type SheetFormat = z.infer<typeof sheetFormatSchema>

const sheetSchema = z.object({
  title: z.string(),
  header: z.array(z.string()),
  rows: z.array(z.array(cellSchema)),
})
/** A table as a spreadsheet takes it. */
export type Sheet = z.infer<typeof sheetSchema>

const bytes = z.instanceof(Uint8Array)
/** What the dialog suggests, without an extension. */
const name = z.string()
/** The name that the user gave the file, or null if they closed the dialog. */
const output = z.string().nullable()

/** Those that the service writes as they come. */
export const saveCalls = {
  saveFile: {
    input: z.object({
      name,
      format: z.enum(Object.keys(FILE_TYPES) as FileType[]),
      content: z.union([z.string(), bytes]),
    }),
    output,
  },
  savePng: { input: z.object({ name, bytes, dpi: z.number().positive() }), output },
  saveSheets: { input: z.object({ name, format: sheetFormatSchema, sheets: z.array(sheetSchema).min(1) }), output },
  saveAttachment: { input: z.object({ name, format: sheetFormatSchema, job: jobIdSchema, id: z.string() }), output },
}

export const exportCalls = {
  ...saveCalls,
  /** Prints a page that needs no other file. */
  savePdf: { input: z.object({ name, html: z.string() }), output },
  /** `version` is that of the table which gave the result. `notes` say what the script leaves out. */
  saveRScript: {
    input: z.object({ name, result: resultSchema, version: z.string() }),
    output: z.object({ name, notes: z.array(z.string()) }).nullable(),
  },
  /** Null if the user closed the dialog. */
  chooseAnalysis: { input: z.void(), output: analysisSchema.nullable() },
}

export const reportFormatSchema = z.enum(['pdf', 'docx', 'html'])
export type ReportFormat = z.infer<typeof reportFormatSchema>

export const exportEvents = {
  reportChosen: z.object({ format: reportFormatSchema, everyAnalysis: z.boolean() }),
  documentCommandChosen: z.enum(['save', 'apply']),
}
