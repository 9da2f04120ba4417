import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { Edit, Rename } from '@shared/contracts/edit'
import type { ImportOptions } from '@shared/contracts/import'
import { columnsAfter, type TableChange } from '@shared/contracts/ipc/table'
import type { Block } from '@shared/contracts/page'
import type { Warning } from '@shared/contracts/warning'
import { useAnalyses } from '../analysis/analyses-store'
import { formulasIn, withRename } from '../analysis/rename-column'
import { api, onEvent } from '../api'
import { useNavigation } from '../shell/navigation-store'
import { useNotices } from '../shell/notices-store'
import { useTable } from './table-store'

/** Sends edits one at a time, in the order in which they were made, however fast the user types. */
export const useEditing = defineStore('editing', () => {
  const data = useTable()
  const question = shallowRef<{ warning: Warning; answer(change?: ImportOptions): void }>()
  /** Where the last paste, undo or redo took place. */
  const touched = shallowRef<Block>()
  const pending = shallowRef(0)
  let queue: Promise<unknown> = Promise.resolve()

  /** After the edits that are on their way. */
  function inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    pending.value++
    const done = queue.then(work).finally(() => pending.value--)
    queue = done.catch(() => {})
    return done
  }

  function edit(edit: Edit): Promise<void> {
    const { openings } = data
    return inTurn(() => send(edit, openings))
  }

  async function send(edit: Edit, openings: number, answers?: ImportOptions): Promise<void> {
    // It was meant for a table that has been closed.
    if (openings !== data.openings) return
    const end = await api.editTable({ ...edit, ...(answers && { answers }) })
    if ('state' in end) return take(end)
    const change = await new Promise<ImportOptions | undefined>(
      (answer) => (question.value = { warning: end.question, answer }),
    )
    question.value = undefined
    if (change) await send(edit, openings, { ...answers, ...change })
  }

  async function take({ state, columns: parts, rename, block, notes }: TableChange): Promise<void> {
    data.table = { ...state, columns: columnsAfter(data.table?.columns ?? [], parts) }
    if (block) touched.value = block
    if (notes.length) useNotices().showInfo(notes.slice(0, 3).join(' '))
    if (rename) await carryIntoAnalyses(rename)
  }

  onEvent('historyChosen', (kind) => {
    // The menu's shortcut also serves text boxes, whose history only this old call reaches.
    if (document.activeElement?.matches('input:read-write, textarea')) document.execCommand(kind)
    else if (useNavigation().view === 'data' && !document.querySelector('dialog')) void edit({ kind })
  })

  return { question, touched, pending, edit, inTurn }
})

async function carryIntoAnalyses(rename: Rename): Promise<void> {
  for (const { document } of useAnalyses().entries) {
    const formulas = new Map<unknown, string>()
    for (const formula of formulasIn(document.value)) {
      // One that is half typed cannot be read, and stays as it is.
      formulas.set(formula, await api.renameInFormula({ ...rename, formula }).catch(() => formula))
    }
    document.value = withRename(document.value, rename, formulas)
  }
}
