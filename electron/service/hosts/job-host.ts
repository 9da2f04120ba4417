import { parentPort } from 'node:worker_threads'
import { settle } from '@shared/contracts/ipc/call'
import { HOST_JOBS, type HostMessage, type HostRequest } from './host-jobs'

const send = (message: HostMessage): void => parentPort?.postMessage(message)

parentPort?.on('message', async ({ name, input }: HostRequest) => {
  const job: (input: never, report: (report: unknown) => void) => unknown = HOST_JOBS[name]
  send(await settle(() => job(input as never, (report) => send({ report }))))
})
