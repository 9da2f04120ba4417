// npm runs this after installing, and before packing.
import { execSync } from 'node:child_process'
import { chmodSync, existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs'
import { basename, join } from 'node:path'
import { cwd, env, platform } from 'node:process'

const npm = (words) => execSync(`npm ${words} --global=false --location=project --prefix .`, { stdio: 'inherit' })

// To prepare a clone, `npm install -g GIT_URL` runs a second install, which is global too. That skips the build tools,
// and leaves the package as a link to the clone, which is about to be deleted.
if (!existsSync('node_modules/electron-vite')) npm('ci --include=dev --ignore-scripts --no-audit')
const isPackingClone = basename(cwd()).startsWith('git-clone') && !env._PACOTE_NO_PREPARE_
const installed = join(env.npm_config_global_prefix ?? '', platform === 'win32' ? '' : 'lib', 'node_modules/bootfold')
if (isPackingClone && existsSync(installed) && realpathSync(installed) === realpathSync(cwd())) {
  unlinkSync(installed)
  mkdirSync(installed)
}

npm('run build')
// npm does this itself only when it makes the command's link, which that second install has already made.
chmodSync('out/main/cli.js', 0o755)
