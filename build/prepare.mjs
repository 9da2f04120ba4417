// npm runs this after installing, and before packing. In a global install from git it skips the build tools.
import { execSync } from 'node:child_process'
import { existsSync } from 'node:fs'

const npm = (words) => execSync(`npm ${words} --global=false --location=project --prefix .`, { stdio: 'inherit' })

if (!existsSync('node_modules/electron-vite')) npm('ci --include=dev --ignore-scripts --no-audit')
npm('run build')
