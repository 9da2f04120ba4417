import { constants, getPriority, setPriority } from 'node:os'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { createBirpc } from 'birpc'
import type { Emit } from '@shared/contracts/ipc'
import { settle } from '@shared/contracts/ipc/call'
import type { MainEnd, Service, ServiceEnd } from '@shared/contracts/service'
import { exportService } from './export-service'
import { HostPool } from './hosts/host-pool'
import { jobService, type Outcomes } from './job-service'
import { lessonService } from './lesson-service'
import { openingService } from './opening-service'
import { TableHolder } from './table-holder'
import { tableService } from './table-service'

// Jobs fill every core, so the window must go first. Threads inherit this, so it comes before any starts.
setPriority(Math.min(getPriority() + constants.priority.PRIORITY_BELOW_NORMAL, constants.priority.PRIORITY_LOW))

const emit: Emit = (name, payload) => void main.emit(name, payload)
const hosts = new HostPool(() => new Worker(join(__dirname, 'job-host.js')))
const holder = new TableHolder()
const outcomes: Outcomes = new Map()

const service: Service = {
  ...lessonService(holder, hosts, emit),
  ...jobService(holder, hosts, outcomes, emit),
  ...exportService(holder, hosts, outcomes),
  ...openingService(holder, hosts, emit),
  ...tableService(holder, hosts),
}

const main = createBirpc<MainEnd, ServiceEnd>(
  { call: (name, input) => settle<unknown>(() => service[name](input as never)) },
  {
    post: (message) => process.parentPort.postMessage(message),
    on: (receive) => void process.parentPort.on('message', ({ data }) => receive(data)),
    eventNames: ['emit'],
  },
)

// A utility process would only warn, and leave a call hanging. The main process starts a new one.
process.on('unhandledRejection', (error) => {
  throw error
})
