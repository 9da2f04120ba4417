import { BarChart, CustomChart, HeatmapChart, LineChart, ScatterChart } from 'echarts/charts'
import {
  GridComponent,
  LegendComponent,
  MarkAreaComponent,
  MarkLineComponent,
  MarkPointComponent,
  TooltipComponent,
  VisualMapComponent,
} from 'echarts/components'
import { use } from 'echarts/core'
import { LabelLayout } from 'echarts/features'
import { SVGRenderer } from 'echarts/renderers'

// Only the parts of ECharts that reports use are bundled.
use([BarChart, CustomChart, HeatmapChart, LineChart, ScatterChart])
use([GridComponent, LegendComponent, TooltipComponent, VisualMapComponent, LabelLayout])
use([MarkAreaComponent, MarkLineComponent, MarkPointComponent])
use([SVGRenderer])
