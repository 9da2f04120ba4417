import { parentPort } from 'node:worker_threads'
import { TASKS } from '@engine/analyses/tasks'
import { InputError } from '@shared/contracts/input-error'
import { workSlice, type Assignment, type Reply } from './messages'

const reply = (message: Reply): void => parentPort?.postMessage(message)

parentPort?.on('message', ({ id, task: name, input, units, counter }: Assignment) => {
  if (Atomics.load(counter, 0) >= units) return
  try {
    const task = TASKS.find((known) => known.name === name)
    if (!task) throw new Error(`No task is named ${name}`)
    const doUnit = task.start(input as never)
    for (let finished; (finished = workSlice(doUnit, counter, units)).length;) reply({ id, finished })
  } catch (error) {
    reply({ id, fault: (error as Error).message, isInputError: error instanceof InputError })
  }
})
