import '@shared/contracts/jitless'
import { contextBridge, ipcRenderer, webUtils } from 'electron'
import { CALLS, EVENTS, type Bridge, type CallName, type EventName } from '@shared/contracts/ipc'
import { settle, unwrap, type Reply } from '@shared/contracts/ipc/call'
import { mapNames } from '@shared/contracts/map-names'
import { taskQueue } from '@shared/contracts/task-queue'

const nextTask = taskQueue(document)

function caller(name: CallName): (input: unknown) => Promise<Reply> {
  return (input) =>
    settle(async () => {
      const output = CALLS[name].output.parse(unwrap(await ipcRenderer.invoke(name, input)))
      // Checking thousands of columns and copying them to the page are each slow enough for one task.
      await nextTask()
      return output
    })
}

function subscriber(name: EventName): (listener: (payload: unknown) => void) => () => void {
  return (listener) => {
    const receive = (_event: unknown, payload: unknown): void => listener(EVENTS[name].parse(payload))
    ipcRenderer.on(name, receive)
    return () => void ipcRenderer.off(name, receive)
  }
}

const { admitPath, ...calls } = mapNames(CALLS, caller)

contextBridge.exposeInMainWorld('bootfold', {
  calls,
  events: mapNames(EVENTS, subscriber),
  // A File that a script made has no path, so the page cannot name a file of its own choosing.
  admitDrop: async (file: File) => {
    const path = webUtils.getPathForFile(file)
    return path ? admitPath(path) : { fault: 'That is not a file on this computer. Save it first, then open it.' }
  },
} satisfies Record<keyof Bridge, unknown>)
