import type { Handlers } from '@shared/contracts/ipc/call'
import type { jobCalls } from '@shared/contracts/ipc/jobs'
import { requireAdmitted } from '../admitted-files'
import type { ServiceSupervisor } from '../service-supervisor'

export function jobHandlers(service: ServiceSupervisor): Handlers<typeof jobCalls> {
  return {
    runJob(job) {
      if (job.newData !== undefined) requireAdmitted(job.newData)
      return service.call('runJob', job)
    },
    cancelJob: (id) => service.call('cancelJob', id),
    holdsOutcome: (job) => service.call('holdsOutcome', job),
    forgetAnalysis: (id) => service.call('forgetAnalysis', id),
  }
}
