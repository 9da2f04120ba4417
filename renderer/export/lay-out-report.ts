import { createBirpc } from 'birpc'
import { pngBytes } from './chart-files'
import type { WindowEnd, WorkerEnd } from './report-worker'
import ReportWorker from './report-worker?worker'

/** On a thread of its own, since drawing every chart of a report would freeze the window. */
export const layOutReport: WorkerEnd['layOut'] = (...given) => {
  const worker = new ReportWorker()
  const channel = createBirpc<WorkerEnd, WindowEnd>(
    { toPng: pngBytes },
    {
      post: (message) => worker.postMessage(message),
      on: (receive) => worker.addEventListener('message', ({ data }) => receive(data)),
      timeout: -1,
    },
  )
  worker.addEventListener('error', ({ message }) => channel.$close(new Error(message)))
  return channel.layOut(...given).finally(() => worker.terminate())
}
