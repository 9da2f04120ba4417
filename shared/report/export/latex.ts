import type { ReportTable } from '../report'
import { total } from '../total'
import { shownTable } from './shown-table'
import { oneLine } from './text'

/** More rows than this run over several pages. */
const PAGE_ROWS = 40
/** A longer heading or cell is wrapped. */
const LONGEST_LINE = 28
/** About as many as fit across an article's page. */
const LINE_CHARACTERS = 72

/** In the order of Unicode. Omicron has no command. */
const GREEK =
  'alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi mathit{o} pi rho varsigma sigma tau upsilon phi chi psi omega'
    .split(' ')
    .map((name, i) => [String.fromCodePoint(0x3b1 + i), `$\\${name}$`])

/** Characters that LaTeX would obey, misprint or refuse. */
const COMMANDS: Partial<Record<string, string>> = {
  ...Object.fromEntries(GREEK),
  ...Object.fromEntries([...'&%$#_{}'].map((character) => [character, `\\${character}`])),
  // After a row's end these would be read as its options.
  ...Object.fromEntries([...'[]*'].map((character) => [character, `{${character}}`])),
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '`': '\\textasciigrave{}',
  "'": '\\textquotesingle{}',
  '"': '{\\fontencoding{T1}\\selectfont\\textquotedbl}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '−': '$-$',
  '–': '--',
  '±': '$\\pm$',
  '×': '$\\times$',
  '√': '$\\surd$',
  '≤': '$\\leq$',
  '≥': '$\\geq$',
  Δ: '$\\Delta$',
}

function escapeLatex(text: string): string {
  return oneLine(text)
    .replace(/./gu, (character, at: number, whole: string) =>
      character === '-' && whole[at + 1] === '-' ? '-{}' : (COMMANDS[character] ?? character),
    )
    .replace(/[⁰¹²³⁴-⁹]+/g, (power) => `\\textsuperscript{${power.normalize('NFKC')}}`)
}

/** In the style of booktabs, with the numbers as the window shows them. */
export function latexTable(table: ReportTable): string {
  const { header, rows, numeric } = shownTable(table)
  const lineOf = (cells: string[], bold = false): string =>
    `${cells.map((cell) => (bold && cell ? `\\textbf{${escapeLatex(cell)}}` : escapeLatex(cell))).join(' & ')} \\\\`
  const lengths = header.map((title, column) =>
    rows.reduce((longest, { cells }) => Math.max(longest, cells[column].length), title.length),
  )
  const columns = lengths
    .map((length, column) => {
      if (length <= LONGEST_LINE) return numeric[column] ? 'r' : 'l'
      return `>{\\ragged${numeric[column] ? 'left' : 'right'}\\arraybackslash}p{12em}`
    })
    .join('')
  const caption = `\\caption{${escapeLatex([table.title, table.caption].filter(Boolean).join('. '))}}`
  const head = ['\\toprule', lineOf(header), '\\midrule']
  const body = [...rows.map(({ cells, highlighted }) => lineOf(cells, highlighted)), '\\bottomrule']
  const tabular = [`\\begin{tabular}{${columns}}`, ...head, ...body, '\\end{tabular}']
  const characters = total(lengths.map((length) => Math.min(length, LONGEST_LINE) + 2))
  const fitted = characters > LINE_CHARACTERS ? ['\\resizebox{\\linewidth}{!}{%', ...tabular, '}'] : tabular
  // A table that breaks across pages cannot be put in a box to be scaled.
  const size = characters > 1.35 * LINE_CHARACTERS ? 'tiny' : characters > LINE_CHARACTERS ? 'scriptsize' : 'small'
  const long = [
    `\\begin{longtable}{${columns}}`,
    `${caption} \\\\`,
    ...head,
    '\\endfirsthead',
    ...head,
    '\\endhead',
    ...body,
  ]
  const lines =
    rows.length > PAGE_ROWS
      ? [`{\\${size}\\setlength{\\tabcolsep}{0.45em}`, ...long, '\\end{longtable}}']
      : ['\\begin{table}[htbp]', '\\centering', caption, '\\smallskip', ...fitted, '\\end{table}']
  return ['% Needs \\usepackage{array, booktabs, graphicx, longtable}', ...lines, ''].join('\n')
}
