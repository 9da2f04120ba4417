import * as z from 'zod'
import { cellSchema, columnTypeSchema } from './table'
import { warningSchema } from './warning'

const automatic = { placeholder: 'Automatic' }

export const SEPARATORS = { comma: ',', semicolon: ';', tab: '\t', pipe: '|', space: ' ' } as const
export type Separator = keyof typeof SEPARATORS

/** By the names that TextDecoder knows. Only the first four are detected. */
const ENCODINGS = {
  'utf-8': 'Unicode (UTF-8)',
  'utf-16le': 'Unicode (UTF-16)',
  'utf-16be': 'Unicode (UTF-16, big-endian)',
  'windows-1252': 'Western European (Windows)',
  macintosh: 'Western European (Mac)',
  'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  'windows-1257': 'Baltic',
  shift_jis: 'Japanese',
  gb18030: 'Chinese (simplified)',
  big5: 'Chinese (traditional)',
  'euc-kr': 'Korean',
} as const

function choice<Value extends string>(
  labels: Record<Value, string>,
  meta: z.GlobalMeta,
): z.ZodOptional<z.ZodEnum<{ [V in Value]: V }>> {
  return z
    .enum(Object.keys(labels) as Value[])
    .optional()
    .meta({ labels, ...automatic, ...meta })
}

/** Each field overrides what the importer would work out from the file. */
export const importOptionsSchema = z.strictObject({
  sheet: z
    .string()
    .optional()
    .meta({ title: 'Sheet', description: 'The sheet of a workbook.', ...automatic }),
  headerRow: z
    .int()
    .min(0)
    .optional()
    .meta({
      title: 'Header row',
      description: 'The row that holds the column names, or 0 for none.',
      ...automatic,
    }),
  separator: choice<Separator>(
    { comma: 'Comma', semicolon: 'Semicolon', tab: 'Tab', pipe: 'Vertical bar', space: 'Spaces' },
    { title: 'Separator', description: 'What stands between the values of a text file.' },
  ),
  decimal: choice(
    { point: 'Point (1,234.5)', comma: 'Comma (1.234,5)' },
    { title: 'Decimal mark', description: 'For the columns whose own values do not show it.' },
  ),
  decimals: z
    .record(z.string(), z.enum(['point', 'comma']))
    .optional()
    .meta({ title: 'Decimal marks by column', control: 'hidden' }),
  encoding: choice(ENCODINGS, { title: 'Encoding', description: 'The character set of a text file.' }),
  dateOrder: choice(
    { dmy: 'Day, month, year', mdy: 'Month, day, year', ymd: 'Year, month, day' },
    { title: 'Date order', description: 'How to read dates such as 02/01/24.' },
  ),
  types: z.record(z.string(), columnTypeSchema).optional().meta({
    title: 'Column types',
    description: 'Values that do not fit the type become missing.',
    control: 'hidden',
  }),
  transpose: z.boolean().optional().meta({
    title: 'Variables are in rows',
    description: 'Swaps rows and columns.',
  }),
  missing: z.array(z.string()).optional().meta({
    title: 'Read as missing',
    description: 'Further spellings of a missing value, such as -999.',
    advanced: true,
  }),
  naText: choice(
    { missing: 'A missing value', level: 'A category' },
    { title: 'NA among text', description: 'What NA means in a column of text.', advanced: true },
  ),
  letterCase: choice(
    { keep: 'Keep apart', merge: 'Merge' },
    { title: 'Letter case', description: 'For categories that differ only in case.', advanced: true },
  ),
  trimRows: z.boolean().optional().meta({
    title: 'Cut long rows',
    description: 'Leaves out the values that lie beyond the last column name.',
    advanced: true,
  }),
  keepFooter: z.boolean().optional().meta({
    title: 'Keep the last rows',
    description: 'Reads as data what looks like totals or notes below the table.',
    advanced: true,
  }),
})
export type ImportOptions = z.infer<typeof importOptionsSchema>

export const importPreviewSchema = z.object({
  columns: z.array(z.object({ name: z.string(), type: columnTypeSchema })),
  /** The first rows as they would be read. */
  rows: z.array(z.array(cellSchema)),
  /** Of the whole table: `columns` holds only the first of very many. */
  columnCount: z.int(),
  /** The settings in force, chosen or detected. Those that have no bearing on this file are absent. */
  settings: importOptionsSchema,
  /** Empty for text. */
  sheets: z.array(z.string()),
  warnings: z.array(warningSchema),
})
export type ImportPreview = z.infer<typeof importPreviewSchema>
