import type { BrowserWindow } from 'electron'
import type { Edit } from '@shared/contracts/edit'
import { InputError, messageOf } from '@shared/contracts/input-error'
import type { Emit } from '@shared/contracts/ipc'
import type { EditEnd } from '@shared/contracts/ipc/table'
import type { SavedAnalysis } from '@shared/contracts/project'
import { admit } from '../admitted-files'
import type { ServiceSupervisor } from '../service-supervisor'
import { askToSave, askWhereToSave } from './prompts'
import type { RecentFiles } from './recent-files'
import type { Work } from './work'

/** Looks after the open work: nothing replaces or closes it until it is saved or given up. */
export class Workspace {
  work?: Work
  private saving?: Promise<boolean>
  private hasWarned = false

  constructor(
    private readonly window: BrowserWindow,
    private readonly service: ServiceSupervisor,
    private readonly recent: RecentFiles,
    private readonly emit: Emit,
  ) {
    let mayClose = false
    window.on('close', (event) => {
      if (mayClose || !(this.work?.isUnsaved || this.saving)) return
      event.preventDefault()
      this.mayLeave().then(
        (answer) => (mayClose = answer) && window.close(),
        (error: unknown) => emit('projectFault', messageOf(error)),
      )
    })
    // The system can take the window away with no prompt, as at a shutdown. The autosave then stays.
    window.on('closed', () => (mayClose || !this.work?.isUnsaved) && this.work?.journal.close())
  }

  begin(work: Work): void {
    this.work?.journal.close()
    this.work = work
    this.hasWarned = false
    // So that it can be reloaded, and no export replaces it.
    if (work.table.path) admit(work.table.path)
    this.service.restoreWith(async (call) => (work.table = await work.journal.restore(call)))
    this.changed()
  }

  async edit(edit: Edit): Promise<EditEnd> {
    const work = this.opened()
    const end = await work.journal.edit(edit)
    if ('state' in end) work.table = end.state
    this.changed()
    return end
  }

  noteAnalyses(analyses: SavedAnalysis[]): void {
    if (this.work) this.work.analyses = analyses
    this.changed()
  }

  /** False if the user closed the dialog. */
  async save(as: boolean): Promise<boolean> {
    while (this.saving) await this.saving.catch(() => {})
    this.saving = this.write(this.opened(), as).finally(() => {
      this.saving = undefined
      this.changed()
    })
    this.changed()
    return this.saving
  }

  async mayLeave(): Promise<boolean> {
    await this.saving
    if (!this.work?.isUnsaved) return true
    const answer = await askToSave(this.window, this.work.name)
    return answer === 'save' ? this.save(false) : answer === 'discard'
  }

  opened(): Work {
    if (!this.work) throw new InputError('No data are open. Open a file or an example first.')
    return this.work
  }

  private async write(work: Work, as: boolean): Promise<boolean> {
    const path = (!as && work.projectPath) || (await askWhereToSave(this.window, work.suggestedPath))
    if (!path) return false
    const { analyses } = work
    work.markSaved(await this.service.call('saveProject', { path, analyses }), analyses)
    work.projectPath = path
    this.recent.add(path)
    return true
  }

  private changed(): void {
    const { work } = this
    if (!work || this.window.isDestroyed()) return
    const unsaved = work.isUnsaved
    this.window.setDocumentEdited(unsaved)
    this.emit('projectStatus', { name: work.projectPath && work.name, unsaved, saving: this.saving !== undefined })
    work.journal.autosave(
      () => (work.isUnsaved ? { name: work.name, projectPath: work.projectPath, analyses: work.analyses } : undefined),
      () => {
        const remedy = 'Check that the disk has room, and save your project yourself.'
        if (!this.hasWarned) this.emit('projectFault', `Autosave is not working. ${remedy}`)
        this.hasWarned = true
      },
    )
  }
}
