export interface ChartTheme {
  background: string
  text: string
  muted: string
  grid: string
  /** Hues that stay apart for colour-blind readers, after Okabe and Ito. */
  series: string[]
  font: string
}

const font = "'Inter Variable', Inter, 'Helvetica Neue', Arial, sans-serif"

export const LIGHT_CHARTS: ChartTheme = {
  background: '#ffffff',
  text: '#1c2430',
  muted: '#5d6877',
  grid: '#e6e9ee',
  series: ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9'],
  font,
}

export const DARK_CHARTS: ChartTheme = {
  background: '#1a1f27',
  text: '#e6eaf0',
  muted: '#9aa5b4',
  grid: '#2d3541',
  series: ['#56b4e9', '#f08a3c', '#2fc49a', '#dd94bd', '#f0c04a', '#8f9dff'],
  font,
}

/** For paper: black on white, in a typeface that every reader's computer has or can match letter for letter. */
export const PRINT_CHARTS: ChartTheme = {
  ...LIGHT_CHARTS,
  text: '#000000',
  muted: '#444a52',
  grid: '#e4e4e4',
  font: "Arial, Helvetica, 'Liberation Sans', sans-serif",
}
