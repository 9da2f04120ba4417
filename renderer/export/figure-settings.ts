import { watchDebounced } from '@vueuse/core'
import { computed, reactive, shallowRef, type ComputedRef, type Ref } from 'vue'
import { formatNumber } from '@shared/report/format'
import { CM_PER_INCH, drawChart, figureOf, PAGE_WIDTH, type Drawing } from '@shared/report/export/chart-svg'
import type { ChartLabels } from '@shared/report/export/print-layout'
import type { Chart } from '@shared/report/report'
import { PRINT_DPI, type ChartFormat } from './chart-files'

export const CM_PER_UNIT = { cm: 1, in: CM_PER_INCH }

/** In centimetres. Without a height, the chart takes the one that suits it. */
export const PRESETS = [
  { label: 'One column', width: 8.5, height: undefined },
  { label: 'Page', width: PAGE_WIDTH, height: undefined },
  { label: 'Slide', width: 24, height: 13.5 },
]
const [LEAST_CM, MOST_CM] = [3, 100]
const TYPING_MS = 120

interface Output {
  format: ChartFormat
  unit: keyof typeof CM_PER_UNIT
  dpi: number
  /** In centimetres. */
  width: number
}

/** The figures of one paper share these, so they last from one dialog to the next. */
export const output = reactive<Output>({ format: 'png', unit: 'cm', dpi: PRINT_DPI, width: PAGE_WIDTH })

export interface FigureChoices extends ChartLabels {
  width?: number
  height?: number
}

interface FigureSettings {
  settings: FigureChoices
  /** Why the size cannot be drawn. */
  fault: ComputedRef<string | undefined>
  draw(): Drawing
  /** The last size that could be drawn, as of the last pause in typing. */
  preview: Readonly<Ref<Drawing>>
}

export function useFigureSettings(chart: Chart): FigureSettings {
  const { title, x, y } = figureOf(chart)
  const settings = reactive<FigureChoices>({ title, x, y, width: output.width, height: undefined })
  const fault = computed(() => {
    const { width = NaN, height = width } = settings
    if ([width, height].every((cm) => cm >= LEAST_CM && cm <= MOST_CM)) return undefined
    const [least, most] = [LEAST_CM, MOST_CM].map((cm) => formatNumber(cm / CM_PER_UNIT[output.unit], 2))
    return `Give a width and height from ${least} to ${most} ${output.unit}.`
  })
  const draw = (): Drawing => drawChart(chart, figureOf(chart, settings))
  const preview = shallowRef(draw())
  watchDebounced(
    settings,
    () => {
      if (fault.value) return
      preview.value = draw()
      output.width = preview.value.width
    },
    { debounce: TYPING_MS },
  )
  return { settings, fault, draw, preview }
}
