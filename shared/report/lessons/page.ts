import type { Controls, LessonContract, Numbers } from '../../contracts/lessons/contract'
import { plot, type Plot } from '../charts/frame'
import type { ChartTheme } from '../charts/theme'
import { formatFixed } from '../format'
import type { Chart } from '../report'

/** A lesson in words and charts. The window only lays it out. */
export interface LessonPage<Contract extends LessonContract = LessonContract> {
  /** A few sentences under the question. */
  text: string
  /** The shares of the width that the charts take, where they differ. */
  widths?: number[]
  /** A point on the first chart that can be dragged, by the controls that hold its place. */
  handle?: { x: string; y: string; label: string }
  show(numbers: Numbers<Contract>, controls: Controls<Contract>): Scene
}

export interface Scene {
  charts: Chart[]
  figures: Figure[]
  /** What these numbers say, in a sentence. */
  finding: string
}

export interface Figure {
  label: string
  value: string
  /** That of the series to which it belongs. */
  hue?: Hue
}

export type Hue = 'blue' | 'orange' | 'green' | 'pink' | 'gold' | 'ink' | 'grey'
export type Palette = Record<Hue | 'paper', string>

export function paletteOf({ series: [blue, orange, green, pink, gold], text, muted, background }: ChartTheme): Palette {
  return { blue, orange, green, pink, gold, ink: text, grey: muted, paper: background }
}

export function figure(label: string, value: number | string, hue?: Hue, decimals = 2): Figure {
  return { label, value: typeof value === 'string' ? value : formatFixed(value, decimals), hue }
}

export function percent(share: number, decimals = 0): string {
  return `${formatFixed(100 * share, decimals)}%`
}

export function chart(id: string, title: string, draw: (palette: Palette) => Plot): Chart {
  return { kind: 'chart', id, title, half: true, option: (theme) => plot(theme, draw(paletteOf(theme))) }
}
