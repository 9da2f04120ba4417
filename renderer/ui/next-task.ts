import { taskQueue } from '@shared/contracts/task-queue'

export const nextTask = taskQueue(document)
