import { BarChart, CustomChart, LineChart, ScatterChart } from 'echarts/charts'
import { GridComponent, LegendComponent, MarkLineComponent, TooltipComponent } from 'echarts/components'
import { use } from 'echarts/core'
import { SVGRenderer } from 'echarts/renderers'

// Only the parts of ECharts that reports use are bundled.
use([BarChart, CustomChart, LineChart, ScatterChart])
use([GridComponent, LegendComponent, MarkLineComponent, TooltipComponent, SVGRenderer])
