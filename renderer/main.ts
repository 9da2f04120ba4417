import '@shared/contracts/jitless'
import '@fontsource-variable/inter'
import './styles/tokens.css'
import './styles/base.css'
import './styles/controls.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import AppShell from './shell/AppShell.vue'
import { useNotices } from './shell/notices-store'

const app = createApp(AppShell).use(createPinia())
// Whatever a handler throws or rejects with becomes a notice, so handlers need no catch of their own.
app.config.errorHandler = (error) => useNotices().showFault(error)
window.addEventListener('unhandledrejection', ({ reason }) => useNotices().showFault(reason))
app.mount('#app')
