import { app, Menu } from 'electron'
import { registerAppScheme, serveApp } from './app-protocol'
import { exportHandlers } from './calls/export-handlers'
import { fileHandlers } from './calls/file-handlers'
import { jobHandlers } from './calls/job-handlers'
import { lessonHandlers } from './calls/lesson-handlers'
import { openingHandlers } from './calls/opening-handlers'
import { projectHandlers } from './calls/project-handlers'
import { tableHandlers } from './calls/table-handlers'
import { emitterFor, openGateway } from './gateway'
import { fileArgument, watchLaunchFiles } from './launch-files'
import { lockDown } from './lock-down'
import { installMenu } from './menu'
import { ServiceSupervisor } from './service-supervisor'
import { createWindow } from './window'
import { RecentFiles } from './work/recent-files'
import { Workspace } from './work/workspace'

async function start(): Promise<void> {
  registerAppScheme()
  const launchFiles = watchLaunchFiles()
  lockDown()
  // Or Electron builds a menu of its own first.
  Menu.setApplicationMenu(null)
  await app.whenReady()
  serveApp()

  const window = createWindow()
  const emit = emitterFor(window)
  const service = new ServiceSupervisor(emit)
  const recent: RecentFiles = new RecentFiles((files) => {
    installMenu(emit, recent)
    emit('recentFiles', files)
  })
  const workspace = new Workspace(window, service, recent, emit)
  installMenu(emit, recent)
  openGateway(window, {
    ...lessonHandlers(service),
    ...exportHandlers(window, service),
    ...jobHandlers(service),
    ...fileHandlers(window, launchFiles),
    ...openingHandlers(window, service, workspace, recent),
    ...projectHandlers(window, service, workspace, recent),
    ...tableHandlers(service, workspace),
  })
  app.on('second-instance', () => (window.isMinimized() ? window.restore() : window.show()))
  app.on('will-quit', () => service.stop())
}

app.on('window-all-closed', () => app.quit())
if (app.requestSingleInstanceLock({ file: fileArgument() })) void start()
else app.quit()
