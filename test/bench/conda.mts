import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { resolve } from 'node:path'

/** Installs packages from conda-forge into an ignored folder, once. Gives the paths of its Python and R. */
export function installPeers(name, packages) {
  const folder = resolve('.cache', name)
  const [python, rscript] = (
    process.platform === 'win32' ? ['python.exe', 'Scripts/Rscript.exe'] : ['bin/python', 'bin/Rscript']
  ).map((program) => resolve(folder, program))
  if (!existsSync(python) && !existsSync(rscript))
    execFileSync('micromamba', ['create', '-qy', '-p', folder, '-c', 'conda-forge', ...packages], { stdio: 'inherit' })
  return { python, rscript }
}
