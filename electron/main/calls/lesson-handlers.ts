import type { Handlers } from '@shared/contracts/ipc/call'
import type { lessonCalls } from '@shared/contracts/ipc/lessons'
import type { ServiceSupervisor } from '../service-supervisor'

export function lessonHandlers(service: ServiceSupervisor): Handlers<typeof lessonCalls> {
  return {
    runLesson: (request) => service.call('runLesson', request),
    stopLesson: () => service.call('stopLesson', undefined),
    lessonAnalysis: (request) => service.call('lessonAnalysis', request),
  }
}
