import { LESSON_IDS, lessonForChart } from '@shared/contracts/lessons/catalogue'
import { chartData } from '@shared/report/export/chart-data'
import { drawChart } from '@shared/report/export/chart-svg'
import { PAGES } from '@shared/report/lessons/pages'
import { expect, test } from 'vitest'
import { knobsOf, withinLimits } from '../../../../renderer/lessons/knobs'
import { numbersOf } from '../../engine/lessons/helpers'

test.each(LESSON_IDS)('%s shows and exports its first numbers with every control at either end', async (id) => {
  const knobs = knobsOf(id)
  for (const end of [0, -1]) {
    const controls = withinLimits(knobs, Object.fromEntries(knobs.map(({ key, values }) => [key, values.at(end)])))
    const { charts, figures, finding } = PAGES[id].show(await numbersOf(id, controls, { steps: 1 }), controls)
    expect(JSON.stringify([figures, finding])).not.toMatch(/NaN|undefined|Infinity/)
    for (const chart of charts) {
      expect(JSON.stringify(drawChart(chart))).not.toMatch(/NaN|undefined/)
      expect(chartData(chart).rows).not.toEqual([])
      expect(lessonForChart(chart.id)).toBeUndefined()
    }
  }
})
