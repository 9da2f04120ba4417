import type { IParagraphOptions, IStylesOptions } from 'docx'
import type { TextStyle } from './outline'
import { INK } from './paper-style'

/** Word counts type in half points, and space in twentieths of a point. */
export const SMALL_TYPE = 17
const muted = { color: INK.muted, size: SMALL_TYPE }

/** Named styles, so that an author can restyle the whole report at once. */
export const WORD_STYLES: IStylesOptions = {
  default: {
    document: {
      run: { font: 'Arial', size: 20, color: INK.text },
      paragraph: { spacing: { after: 120, line: 276, lineRule: 'auto' } },
    },
    title: { run: { size: 40, bold: true }, paragraph: { spacing: { after: 40 } } },
    heading1: {
      run: { size: 30, bold: true, color: INK.accent },
      paragraph: { spacing: { before: 240, after: 160 }, keepNext: true, outlineLevel: 0 },
    },
    heading2: {
      run: { size: 24, bold: true, color: INK.text },
      paragraph: { spacing: { before: 360, after: 120 }, keepNext: true, outlineLevel: 1 },
    },
  },
  paragraphStyles: [
    { id: 'Normal', name: 'Normal', quickFormat: true },
    ...[
      { id: 'Summary', run: { size: 22 } },
      { id: 'Note', run: muted, paragraph: { spacing: { before: 80, after: 200 } } },
      { id: 'Warning', run: { size: 18 } },
      { id: 'Caption', run: { size: SMALL_TYPE }, paragraph: { spacing: { before: 60, after: 200 } } },
      {
        id: 'Cell',
        run: { size: SMALL_TYPE },
        paragraph: { spacing: { before: 40, after: 40, line: 240, lineRule: 'auto' as const } },
      },
    ].map((style) => ({ ...style, name: style.id, basedOn: 'Normal' })),
  ],
}

export const WORD_PARAGRAPHS: Record<TextStyle, IParagraphOptions> = {
  title: { heading: 'Title' },
  source: { style: 'Note', border: { bottom: { style: 'single', size: 12, space: 8, color: INK.accent } } },
  analysis: { heading: 'Heading1' },
  section: { heading: 'Heading2' },
  summary: { style: 'Summary' },
  method: { style: 'Note' },
  warning: {
    style: 'Warning',
    shading: { type: 'clear', fill: INK.cream },
    border: { left: { style: 'single', size: 18, space: 6, color: INK.amber } },
    indent: { left: 160 },
  },
  paragraph: { style: 'Normal' },
}
