import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { EXAMPLES, type Example, type ExampleId } from '@shared/contracts/examples'
import type { OpenTable } from '@shared/contracts/ipc/table'
import { api, onEvent } from '../api'
import { useNotices } from '../shell/notices-store'
import { startWork } from '../shell/start-work'
import { useTable } from './table-store'

/** Every way of getting a table into the window. A file that fails to open leaves the work as it was. */
export const useOpening = defineStore('opening', () => {
  /** The fraction read of a file that is opening. */
  const progress = shallowRef<number>()
  let pending = 0

  async function open(request: Promise<OpenTable | null>, example?: Example): Promise<void> {
    pending++
    const table = await request.finally(() => {
      pending--
      progress.value = undefined
    })
    if (!table) return
    useNotices().dismiss()
    useTable().table = table
    startWork(example ? [example.analysis] : [])
  }

  async function openFile(path: string | null): Promise<void> {
    if (path) await open(api.openFile({ path }))
  }

  const chooseFile = async (): Promise<void> => openFile(await api.chooseDataFile())
  const openLaunchFile = async (): Promise<void> => openFile(await api.takeLaunchFile())
  const openExample = (id: ExampleId): Promise<void> => open(api.openExample(id), EXAMPLES[id])

  // The last report can arrive after the answer.
  onEvent('openingProgress', (fraction) => (progress.value = pending ? fraction : undefined))
  onEvent('openChosen', () => void chooseFile())
  onEvent('exampleChosen', (id) => void openExample(id))
  onEvent('fileOffered', (path) => void openFile(path))

  return { progress, openFile, chooseFile, openLaunchFile, openExample }
})
