import { onScopeDispose } from 'vue'
import type { Bridge, CallInput, CallOutput, EventName, EventPayload, WindowCallName } from '@shared/contracts/ipc'
import { unwrap } from '@shared/contracts/ipc/call'
import { mapNames } from '@shared/contracts/map-names'

declare global {
  interface Window {
    bootfold: Bridge
  }
}

type Api = { [Name in WindowCallName]: (input: CallInput<Name>) => Promise<CallOutput<Name>> }

const { calls, events, admitDrop } = window.bootfold

/** The calls of the IPC table. A fault rejects with an InputError. Inputs must be plain data, not Vue proxies. */
export const api = mapNames(calls, (name) => async (input: never) => unwrap<unknown>(await calls[name](input))) as Api

/** Listens for as long as the calling component or store lives. */
export function onEvent<Name extends EventName>(name: Name, listener: (payload: EventPayload<Name>) => void): void {
  onScopeDispose(events[name](listener))
}

export async function pathOfDrop(file: File): Promise<string> {
  return unwrap(await admitDrop(file))
}
